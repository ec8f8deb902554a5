// "How to play": the rules, and then each technique with something to practise it on.

import { signal } from "@preact/signals";
import { Check } from "lucide";
import { useCallback } from "preact/hooks";
import { addressOf } from "../../sharing/routes.js";
import { text } from "../../text/text.js";
import { Icon } from "../../widgets/icon.jsx";
import { Screen } from "../../widgets/screen.jsx";
import { Exercise } from "./exercise.jsx";
import "./learn.css";
import { CHAPTERS, LESSONS } from "./lessons.js";

/** @import { LessonName } from "./lessons.js" */

const passed = signal(/** @type {ReadonlySet<LessonName>} */ (new Set()));

/** @param {LessonName} name */
const titleOf = (name) =>
  name === "rules" ? text.value.learn.rules : text.value.tutor.techniques[name];

/** @param {{lesson: string}} props A name that is unknown opens the first lesson. */
export function LearnScreen({ lesson }) {
  const t = text.value.learn;
  const name = LESSONS.find((each) => each === lesson) ?? LESSONS[0];
  const number = LESSONS.indexOf(name) + 1;
  const following = LESSONS.at(number);
  const onPass = useCallback(() => {
    passed.value = new Set([...passed.value, name]);
  }, [name]);

  return (
    <Screen title={text.value.play.howToPlay} class="learn">
      <article class="learn-lesson card">
        <header>
          <p class="muted">{t.number(number, LESSONS.length)}</p>
          <h2>{titleOf(name)}</h2>
        </header>
        <p>{t.lessons[name].idea}</p>
        <Exercise
          name={name}
          onPass={onPass}
          onward={following ? [t.next, addressOf("learn", following)] : [t.play, addressOf("home")]}
        />
      </article>
      <Contents current={name} />
    </Screen>
  );
}

/** @param {{current: LessonName}} props */
function Contents({ current }) {
  const t = text.value.learn;
  return (
    <nav class="learn-contents" aria-label={t.contents}>
      {CHAPTERS.map(([chapter, names]) => (
        <div key={chapter}>
          <h2 class="muted">{t.chapters[chapter]}</h2>
          <ul>
            {names.map((name) => (
              <li key={name}>
                <a
                  href={addressOf("learn", name)}
                  aria-current={name === current ? "page" : undefined}
                >
                  {titleOf(name)}
                  {passed.value.has(name) && (
                    <span role="img" aria-label={t.passed}>
                      <Icon shape={Check} />
                    </span>
                  )}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p class="muted">
        {t.enough} <a href={addressOf("home")}>{t.play}</a>
      </p>
    </nav>
  );
}
