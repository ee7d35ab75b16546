/** Joins the class names that apply: `classes("card", picked && "picked")`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
