import "./kit/theme.css";
import { render } from "preact";
import { App } from "./App";
import { language } from "./kit/language";
import { cataloguesLoaded } from "./kit/translate";

document.documentElement.lang = language;
cataloguesLoaded().then(() => render(<App />, document.getElementById("app") as HTMLElement));
