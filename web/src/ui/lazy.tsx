import type { ComponentType } from "preact";
import { t } from "../messages";
import { Loading } from "./Loading";
import { Mishap } from "./Trouble";
import { useLoaded } from "./useLoaded";

/** A component that is downloaded when it is first drawn, which keeps a first visit small. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function Lazy(props: Props) {
    const { value: Component, error } = useLoaded("once", load);
    if (error) return <Mishap text={t("trouble.unreachable")} />;
    return Component ? <Component {...props} /> : <Loading />;
  };
}
