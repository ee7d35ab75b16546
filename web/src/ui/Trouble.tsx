import monkey from "icon:noto/see-no-evil-monkey";
import type { ComponentChildren } from "preact";
import { Button } from "../kit";
import { t } from "../messages";
import { Title } from "./Title";
import "./Trouble.css";

interface Props {
  title: string;
  text: string;
  /** The way out. */
  children: ComponentChildren;
}

export function Trouble({ title, text, children }: Props) {
  return (
    <main class="page trouble">
      <img src={monkey} alt="" />
      <Title>{title}</Title>
      <div class="column">
        <p>{text}</p>
        {children}
      </div>
    </main>
  );
}

/** Trouble that a reload may cure. */
export function Mishap({ text }: { text: string }) {
  return (
    <Trouble title={t("trouble.title")} text={text}>
      <Button onClick={() => location.reload()}>{t("trouble.retry")}</Button>
    </Trouble>
  );
}
