import crown from "icon:noto/crown";
import { t } from "../messages";
import { navigate, paths } from "../route";
import { Title } from "../ui/Title";
import { NameForm } from "./NameForm";
import { openRoom } from "./openRoom";
import { useChosenGame } from "./useChosenGame";
import "./entry.css";

export function HostPage() {
  const [game] = useChosenGame();
  const host = async (name: string) =>
    navigate(paths.room(await openRoom(game, name)), { replace: true });
  return (
    <main class="page">
      <div class="entry">
        <div class="welcome">
          <img src={crown} alt="" />
          <Title>{t("host.title")}</Title>
          <p>{t("host.next")}</p>
        </div>
        <NameForm action={t("host.open")} onSubmit={host} />
      </div>
      <button type="button" class="link" onClick={() => navigate(paths.start)}>
        {t("toStart")}
      </button>
    </main>
  );
}
