import { useState } from "preact/hooks";
import "./Confetti.css";

const COLOURS = ["sun", "tomato", "mint", "sky", "grape", "paper"];
const PIECES = 60;

/** One shower, over in a few seconds. */
export function Confetti() {
  const [pieces] = useState(() => Array.from({ length: PIECES }, (_, index) => piece(index)));
  return <div class="confetti">{pieces}</div>;
}

function piece(index: number) {
  const between = (low: number, high: number) => low + Math.random() * (high - low);
  const style = {
    left: `${between(0, 100)}%`,
    background: `var(--${COLOURS[index % COLOURS.length]})`,
    animationDelay: `${between(0, 1.5)}s`,
    animationDuration: `${between(2, 3.4)}s`,
    "--drift": `${between(-5, 5)}rem`,
    "--turns": `${between(-4, 4)}turn`,
  };
  return <span key={index} style={style} />;
}
