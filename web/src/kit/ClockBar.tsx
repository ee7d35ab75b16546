import { useLayoutEffect, useRef } from "preact/hooks";
import type { Prompt } from "../game";
import { classes } from "./classes";
import { prefersReducedMotion } from "./motion";
import "./ClockBar.css";

interface Props {
  prompt: Pick<Prompt, "deadline" | "total"> | null;
  class?: string;
}

/** A bar, coloured by `--clock`, that drains until the prompt's deadline if it has one. */
export function ClockBar({ prompt, class: extra }: Props) {
  const fill = useRef<HTMLDivElement>(null);
  const { deadline = null, total = null } = prompt ?? {};

  useLayoutEffect(() => {
    if (deadline === null || total === null) return undefined;
    const draining = fill.current?.animate([{ scale: "1 1" }, { scale: "0 1" }], {
      duration: total,
      delay: deadline - total - performance.now(),
      fill: "both",
      // The time left is information, so with reduced motion it still drains, in steps.
      easing: prefersReducedMotion() ? "steps(10)" : "linear",
    });
    return () => draining?.cancel();
  }, [deadline, total]);

  if (deadline === null) return null;
  return (
    <div class={classes("clock-bar", extra)} aria-hidden="true">
      <div ref={fill} />
    </div>
  );
}
