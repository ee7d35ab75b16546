import { Button, Sheet } from "../kit";
import { t } from "../messages";

export interface Question {
  title: string;
  /** What cannot be undone. */
  warning: string;
  action: string;
  onConfirm(): void;
}

/** It closes after either answer. */
export function Confirm({ question, onClose }: { question: Question; onClose(): void }) {
  function confirm() {
    onClose();
    question.onConfirm();
  }

  return (
    <Sheet title={question.title} onClose={onClose}>
      <div class="column">
        <p>{question.warning}</p>
        <Button tone="tomato" onClick={confirm}>
          {question.action}
        </Button>
        <Button tone="paper" onClick={onClose}>
          {t("cancel")}
        </Button>
      </div>
    </Sheet>
  );
}
