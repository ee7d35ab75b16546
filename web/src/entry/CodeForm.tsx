import { useState } from "preact/hooks";
import { Button } from "../kit";
import { t } from "../messages";
import { fetchRoom } from "../net/api";
import { navigate, paths } from "../route";
import { Complaint } from "./Complaint";
import { useAttempt } from "./useAttempt";
import "./CodeForm.css";

const CODE_LENGTH = 4;

export function CodeForm() {
  const [code, setCode] = useState("");
  const { attempt, complaint } = useAttempt();

  function submit(event: Event) {
    event.preventDefault();
    attempt(async () => navigate(paths.room((await fetchRoom(code)).room)));
  }

  return (
    <form class="code-form" onSubmit={submit}>
      <label for="code">{t("start.code")}</label>
      <input
        id="code"
        class="field"
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
        required
        pattern={`[A-Za-z]{${CODE_LENGTH}}`}
        title={t("start.codeFormat")}
        maxLength={CODE_LENGTH}
        placeholder={"•".repeat(CODE_LENGTH)}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
      />
      <Button type="submit" tone="mint">
        {t("start.join")}
      </Button>
      <Complaint text={complaint} />
    </form>
  );
}
