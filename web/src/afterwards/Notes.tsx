import crystalBall from "icon:noto/crystal-ball";
import { Avatar, formatList } from "../kit";
import { everyone, type Room } from "../room/room";
import { t } from "./messages";
import type { Told } from "./recap";
import "./Notes.css";

/** Awards or secrets, to be read at leisure. */
export function Notes({ title, notes }: { title: string; notes: readonly Told[] }) {
  if (notes.length === 0) return null;
  return (
    <section class="notes">
      <h2>{title}</h2>
      <ul aria-label={title}>
        {notes.map((note, place) => (
          <li key={place} class="note" style={{ "--place": place }}>
            <img src={note.icon} alt="" />
            <p>
              {note.title && <strong>{note.title}</strong>} {note.text}
            </p>
            {note.player && <Avatar player={note.player} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Who guessed the winner, if anyone made a guess. */
export function Guessers({ room }: { room: Room }) {
  const guessers = everyone(room).filter(({ id }) => id in room.guesses);
  if (guessers.length === 0) return null;
  const right = guessers.filter(({ id }) => room.winners.includes(room.guesses[id] ?? 0));
  const names = formatList(right.map(({ name }) => name));
  return (
    <div class="note note-guessers">
      <img src={crystalBall} alt="" />
      <p>{right.length > 0 ? t("guessed", { names, count: right.length }) : t("guessed.nobody")}</p>
    </div>
  );
}
