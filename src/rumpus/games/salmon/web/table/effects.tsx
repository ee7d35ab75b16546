// Matched cards meet in the middle, burst and fly off. None of it holds up the next move.

import { type ComponentChild, render } from "preact";
import { useRef } from "preact/hooks";
import { useEvents } from "#shell/game";
import { animate, fly, prefersReducedMotion } from "#shell/kit";
import { type Action, actionName, asAction } from "../cards/actions";
import { Card } from "../cards/Card";
import type { SalmonProps } from "../props";
import "./effects.css";

const MEETING_MS = 220;
const BURST_MS = 650;

/** Animates live events on the table that is given the returned ref. */
export function useEffects(props: SalmonProps) {
  const { view, seat: viewer } = props;
  const table = useRef<HTMLDivElement>(null);
  const find = (selector: string) => table.current?.querySelector(selector);
  const cardOf = (seat: number) => find(seat === viewer ? ".hs-deck" : `[data-seat="${seat}"]`);
  const loose = (action: Action) => detached("hs-loose", <Card action={action} wording={view} />);

  function match(action: Action, seats: readonly number[]) {
    const mine = viewer !== null && seats.includes(viewer);
    // In one room, other people's cards are for them to shout.
    const stage = find(".hs-ring") ?? (mine ? find(".hs-deck") : null);
    if (!stage || prefersReducedMotion()) return;

    const middle = shrunk(stage, 0.3);
    seats.forEach(async (seat, index) => {
      const side = index === 0 ? -1 : 1;
      const away = new DOMRect(middle.x + side * innerWidth, -200, middle.width, middle.height);
      await fly(cardOf(seat) ?? middle, middle, loose(action), { duration: MEETING_MS });
      await fly(middle, away, loose(action), { spin: side * 300 });
    });
    burst(stage, action, mine);
  }

  async function burst(stage: Element, action: Action, mine: boolean) {
    const star = detached(
      mine ? "hs-burst hs-burst-mine" : "hs-burst",
      <b>{actionName(action, view)}</b>,
    );
    const { x, y } = shrunk(stage, 0);
    star.style.cssText = `left: ${x}px; top: ${y}px`;
    document.body.append(star);
    const pop = {
      scale: [0, 1.1, 1, 1, 0],
      rotate: ["-30deg", "-6deg", "-6deg", "-6deg", "10deg"],
    };
    const frames = pop.scale.map((scale, step) => ({ scale, rotate: pop.rotate[step] }));
    await animate(star, frames, { duration: BURST_MS, delay: MEETING_MS / 2, fill: "both" });
    star.remove();
  }

  function bury(action: Action) {
    const deck = find(".hs-deck");
    if (!deck) return;
    const below = shrunk(deck, 0.4);
    below.y = innerHeight;
    fly(deck, below, loose(action), { duration: 280, spin: 20 });
  }

  useEvents(props, (events) => {
    for (const event of events) {
      const action = "card" in event && asAction(event.card);
      if (action && event.kind === "matched") match(action, event.seats);
      if (action && event.kind === "buried" && event.seat === viewer) bury(action);
    }
  });
  return table;
}

function detached(className: string, content: ComponentChild): HTMLElement {
  const holder = Object.assign(document.createElement("div"), { className, inert: true });
  render(content, holder);
  return holder;
}

/** An element's box, scaled about its centre. */
function shrunk(element: Element, scale: number): DOMRect {
  const { x, y, width, height } = element.getBoundingClientRect();
  const margin = (1 - scale) / 2;
  return new DOMRect(x + width * margin, y + height * margin, width * scale, height * scale);
}
