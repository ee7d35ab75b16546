import smile from "icon:noto/grinning-face";
import { useRef } from "preact/hooks";
import { t } from "../messages";
import type { Reaction } from "../wire.gen";
import { REACTION_ICONS } from "./Reactions";
import type { Ask } from "./room";

type Name = Reaction["reaction"];

interface Props {
  ask: Ask;
  open: boolean;
  setOpen(open: boolean): void;
}

/** It opens inside the top bar, so that it hides nothing of the game. */
export function ReactionTray({ ask, open, setOpen }: Props) {
  const toggle = useRef<HTMLButtonElement>(null);

  function close() {
    setOpen(false);
    toggle.current?.focus();
  }

  function react(reaction: Name) {
    close();
    ask({ type: "react", reaction });
  }

  const onKeyDown = ({ key }: KeyboardEvent) => key === "Escape" && close();
  return (
    <>
      <button
        ref={toggle}
        type="button"
        class="top-bar-icon"
        aria-label={t("react.title")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        onKeyDown={onKeyDown}
      >
        <span class="top-bar-face">{open ? <i class="cross" /> : <img src={smile} alt="" />}</span>
      </button>
      {open &&
        (Object.keys(REACTION_ICONS) as Name[]).map((name) => (
          <button
            key={name}
            type="button"
            class="top-bar-icon"
            onClick={() => react(name)}
            onKeyDown={onKeyDown}
          >
            <img src={REACTION_ICONS[name]} alt={t(`react.${name}`)} />
          </button>
        ))}
    </>
  );
}
