import "@fontsource/fraunces/latin-600.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/game.css";
import "./styles/pictures.css";
import "./styles/quiz.css";
import "./styles/scenes.css";
import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import { useAddress } from "./address";
import { later } from "./parts/Later";
import { Explore } from "./views/Explore";
import { Play } from "./views/Play";
import { Practise } from "./views/Practise";
import { Solve } from "./views/Solve";

const VIEWS = [
  { name: "solve", title: "Solve", View: Solve },
  { name: "learn", title: "Learn", View: later(async () => (await import("./views/Learn")).Learn) },
  { name: "play", title: "Play", View: Play },
  { name: "practise", title: "Practise", View: Practise },
  { name: "check", title: "Check", View: later(async () => (await import("./views/Check")).Check) },
  { name: "explore", title: "Explore", View: Explore },
] as const;

function Page(): JSX.Element {
  const address = useAddress();
  const current = VIEWS.find(({ name }) => name === address.view) ?? VIEWS[0];
  useEffect(() => {
    document.title = `${current.title} · The coin game`;
    scrollTo(0, 0);
  }, [current]);
  return (
    <>
      <header>
        <a class="name" href="#/solve">
          <span class="coin" /> coingame
        </a>
        <nav aria-label="Views">
          {VIEWS.map(({ name, title }) => (
            <a key={name} href={address.link(name)} aria-current={name === current.name && "page"}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <current.View address={address} />
      </main>
      <footer>Every answer is exact, and is worked out on your device.</footer>
    </>
  );
}

render(<Page />, document.getElementById("page") as HTMLElement);
