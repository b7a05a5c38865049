import type { ComponentChildren } from "preact";
import { n } from "../../app/bilingual";
import { href } from "../../app/place";
import { goBack } from "../../app/router";
import { common } from "../../app/words";
import { CARDS, EXAMPLE, TILES } from "../../backend/generated/catalog";
import { words as table } from "../../board/words";
import { Page } from "../../ui/page/Page";
import { cardKind, Diagram } from "../../ui/pieces/Diagram";
import {
  type Answer,
  answerText,
  cardName,
  cardText,
  numberAsked,
  questionsOn,
} from "../../ui/pieces/questions";
import { CodeRow, TileFace } from "../../ui/pieces/Tile";
import { TrySheet } from "./TrySheet";
import { tips, words } from "./words";
import "./rules.css";

const PARTS = ["slots", "clues", "cases", "strip", "rack", "declare"] as const;
const HIDDEN = "? ? ? ? ?";

export function HowToPlay() {
  return (
    <Page title={common.howToPlay}>
      <a class="button primary" href={href("/learn")}>
        {common.guidedGame}
      </a>
      <Topic title={words.aim} text={words.aimText}>
        <CodeRow code="? 3w ? ? 9b" size="large" />
      </Topic>
      <Topic title={words.tiles} text={words.tilesText}>
        <div class="box" dir="ltr">
          {TILES.map((tile, index) => (
            <TileFace key={index} tile={tile} />
          ))}
        </div>
      </Topic>
      <Topic title={words.order} text={words.orderText}>
        <CodeRow code="0b 3b 3w 5g 9w" size="large" lettered />
      </Topic>
      <Topic title={words.turn} text={words.turnText}>
        <div class="cards">
          {["sum-left", "where-8-9", "count-black"].map((card) => (
            <span key={card} class={`card ${cardKind(card)}`}>
              <Diagram card={card} length={5} />
              {cardName(card)}
            </span>
          ))}
        </div>
      </Topic>
      <Topic title={words.notes} text={words.notesText} />
      <TrySheet />
      <Topic title={words.parts}>
        <dl class="tips">
          {PARTS.map((part) => (
            <div key={part}>
              <dt>{tips[part]}</dt>
              <dd>{tips[`${part}Text`]}</dd>
            </div>
          ))}
        </dl>
      </Topic>
      <Topic title={words.two} text={words.twoText} />
      <Topic title={words.more} text={`${words.moreText} ${words.oneTryText}`}>
        <div class="round-table">
          <CodeRow code={HIDDEN} size="tiny" />
          <CodeRow code={HIDDEN} size="tiny" />
          <figure>
            <CodeRow code={HIDDEN} />
            <figcaption>{table.centerCode}</figcaption>
          </figure>
          <CodeRow code="0w 2b 4w 7b 7w" size="tiny" />
        </div>
      </Topic>
      <Topic title={words.noWinner} text={words.noWinnerText} />
      <Topic title={words.cards} text={words.cardsText}>
        <CodeRow code={EXAMPLE.code} lettered />
        <ul class="card-list">
          {Object.keys(CARDS).map((card) => (
            <li key={card} class={cardKind(card)}>
              <Diagram card={card} length={5} />
              <span>{cardText(card, 5)}</span>
              <b>
                {questionsOn(card).map((question, _, all) => (
                  <span key={question}>
                    {all.length > 1 && `${n(numberAsked(question) ?? "")}: `}
                    {answerText(EXAMPLE.answers[question] as Answer)}
                  </span>
                ))}
              </b>
            </li>
          ))}
        </ul>
      </Topic>
      <button type="button" class="button primary" onClick={() => goBack("/")}>
        {words.play}
      </button>
    </Page>
  );
}

function Topic({
  title,
  text,
  children,
}: {
  title: string;
  text?: string;
  children?: ComponentChildren;
}) {
  return (
    <section class="paper stack topic">
      <h2>{title}</h2>
      {text && <p>{n(text)}</p>}
      {children}
    </section>
  );
}
