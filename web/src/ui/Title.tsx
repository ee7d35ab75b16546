import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { classes } from "../kit";
import "./Title.css";

interface Props {
  class?: string;
  children: ComponentChildren;
}

/** A screen's heading. It picks up the focus that the last screen dropped, and so is read out. */
export function Title({ class: extra, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} class={classes("title", extra)} tabIndex={-1}>
      {children}
    </h1>
  );
}
