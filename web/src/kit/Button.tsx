import type { ComponentProps } from "preact";
import { classes } from "./classes";
import "./Button.css";

type Props = Omit<ComponentProps<"button">, "class" | "size"> & {
  tone?: "accent" | "paper" | "sun" | "tomato" | "mint" | "sky" | "ghost";
  /** At least 44, 52 and 64 pixels high. */
  size?: "small" | "medium" | "large";
  class?: string;
};

export function Button({ tone = "accent", size = "medium", class: extra, ...rest }: Props) {
  return (
    <button
      type="button"
      class={classes("button", `button-${tone}`, `button-${size}`, extra)}
      {...rest}
    />
  );
}
