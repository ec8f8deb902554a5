// "How to play": the rules, and then each technique with something to practise it on.

import { Check } from "lucide";
import { useCallback, useEffect, useState } from "preact/hooks";
import { addressOf } from "../../sharing/routes.js";
import { imports } from "../../storage/database.js";
import { passedLessons } from "../../storage/lessons.js";
import { text } from "../../text/text.js";
import { Icon } from "../../widgets/icon.jsx";
import { Screen } from "../../widgets/screen.jsx";
import { Exercise } from "./exercise.jsx";
import "./learn.css";
import { CHAPTERS, LESSONS } from "./lessons.js";

/** @import { LessonName } from "./lessons.js" */

const loadPassed = async () => (await passedLessons.list()).map(({ id }) => id);

/** @param {string} lesson A name that is unknown opens the first lesson. */
export async function loadLearnScreen(lesson) {
  return <LearnScreen lesson={lesson} passedBefore={await loadPassed()} />;
}

/** @param {LessonName} name */
const titleOf = (name) =>
  name === "rules" ? text.value.learn.rules : text.value.tutor.techniques[name];

/** @param {{lesson: string, passedBefore: string[]}} props */
function LearnScreen({ lesson, passedBefore }) {
  const [passed, setPassed] = useState(passedBefore);
  useEffect(() => imports.subscribe((count) => count > 0 && loadPassed().then(setPassed)), []);
  const t = text.value.learn;
  const name = LESSONS.find((each) => each === lesson) ?? LESSONS[0];
  const number = LESSONS.indexOf(name) + 1;
  const following = LESSONS.at(number);
  const onPass = useCallback(() => {
    setPassed((names) => [...names, name]);
    passedLessons.save(name, {});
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
      <Contents current={name} passed={passed} />
    </Screen>
  );
}

/** @param {{current: LessonName, passed: string[]}} props */
function Contents({ current, passed }) {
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
                  {passed.includes(name) && (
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
