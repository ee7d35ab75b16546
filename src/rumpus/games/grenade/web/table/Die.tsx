import skull from "icon:noto/skull";
import { t } from "../messages";
import "./Die.css";

/** The cells of a three-by-three grid that have a pip, for each number of lives. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8]];

/** Lives as pips. The sixth face is a skull. It is as large as the CSS variable `--die-size`. */
export function Die({ lives }: { lives: number }) {
  const label = t("seats.lives", { count: lives });
  return (
    <span class="gr-die" data-lives={lives} role="img" aria-label={label}>
      {lives === 0 && <img src={skull} alt="" />}
      {FACES[lives]?.map((cell) => (
        <i key={cell} style={{ gridArea: `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` }} />
      ))}
    </span>
  );
}
