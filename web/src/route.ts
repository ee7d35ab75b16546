// The page's address. It never holds a token, so it is always safe to share.

import { useEffect, useState } from "preact/hooks";

export type Route =
  { page: "start" } | { page: "host" } | { page: "room"; code: string; watching: boolean };

export const paths = {
  start: "/",
  host: "/?host",
  room: (code: string) => `/r/${code}`,
  watch: (code: string) => `/r/${code}?watch`,
};

export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", path);
  else history.pushState(null, "", path);
  window.dispatchEvent(new PopStateEvent("popstate"));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = () => setRoute(currentRoute());
    window.addEventListener("popstate", follow);
    return () => window.removeEventListener("popstate", follow);
  }, []);
  return route;
}

function currentRoute(): Route {
  const [, screen, code] = location.pathname.split("/");
  const query = new URLSearchParams(location.search);
  if (!code) return { page: query.has("host") ? "host" : "start" };
  return {
    page: "room",
    code: code.toUpperCase(),
    watching: screen === "tv" || query.has("watch"),
  };
}
