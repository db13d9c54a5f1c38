// The trick, played for a visitor. The assistant and the magician each have a cloth, and the
// visitor carries the cards from one to the other.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Card, dealOne, ids } from "../../core";
import { Back, Cloth, Face, Gaps, includesCard, spreadStyle } from "../../parts/cards";
import { Onward, takeFocus } from "../../parts/controls";
import { Share } from "../../parts/share";
import { Deck } from "../../parts/deck";
import { useGlidingCards } from "../../parts/glide";
import { isHosted, link, withLanguage } from "../../route";
import { say } from "../../wording";
import { FIRST_LOOK, HAND_SIZE, SHOWN_COUNT, assist, reveal } from "./classic";

/** How far the trick has got, once the five cards are picked. */
type Moment = "laid" | "carried" | "named" | "checked";

interface ShowProps {
  deck: Card[];
  /** The visitor asks how it is done. */
  onPuzzled: (shown: Card[]) => void;
}

/** The cards are picked, laid out, carried and read. All along they glide from place to place. */
export function Show({ deck, onPuzzled }: ShowProps): JSX.Element {
  const [picked, setPicked] = useState<Card[]>([]);
  const frame = useGlidingCards();
  const isPicked = picked.length === HAND_SIZE;
  useLayoutEffect(() => scrollTo(0, 0), [isPicked]);
  return (
    <div class="stack show" ref={frame}>
      {isPicked ? (
        <Playing hand={picked} onPuzzled={onPuzzled} onAgain={() => setPicked([])} />
      ) : (
        <Picking deck={deck} picked={picked} onChange={setPicked} />
      )}
    </div>
  );
}

interface PickingProps {
  deck: Card[];
  picked: Card[];
  onChange: (picked: Card[]) => void;
}

function Picking({ deck, picked, onChange }: PickingProps): JSX.Element {
  const missing = HAND_SIZE - picked.length;
  const caption = picked.length === 0 ? say("show_pick") : say("show_pick_more", { missing });
  // This takes the focus, because the button that began the trick has gone.
  return (
    <div class="stack" tabIndex={-1} ref={takeFocus}>
      <Table title={say("show_your_cards")} caption={caption}>
        {picked.map((card) => (
          <Place
            key={card.id}
            card={card}
            onTap={() => onChange(picked.filter((it) => it !== card))}
          />
        ))}
        <Gaps count={missing} />
      </Table>
      <Deck cards={deck} taken={picked} onPick={(card) => onChange([...picked, card])} />
      <div class="bar">
        <button onClick={() => onChange(dealOne(FIRST_LOOK, 1).hand)}>{say("show_deal")}</button>
      </div>
    </div>
  );
}

interface PlayingProps {
  hand: Card[];
  onPuzzled: (shown: Card[]) => void;
  onAgain: () => void;
}

/** Both cloths, and the button that moves the trick on. */
function Playing({ hand, onPuzzled, onAgain }: PlayingProps): JSX.Element {
  const [answer] = useState(() => assist(hand));
  const hidden = answer.hidden[0] as Card;
  const [moment, setMoment] = useState<Moment>("laid");
  // The four cards as the magician has them, which the visitor may reorder.
  const [carried, setCarried] = useState(answer.shown);
  const [toSwap, setToSwap] = useState<Card>();
  // `Show` glides the cards here from the picking. It isn't drawn again for the moves after that.
  const frame = useGlidingCards();

  const isSwapped = ids(carried) !== ids(answer.shown);
  const hasSpoken = moment === "named" || moment === "checked";
  // The magician is given the four cards, and nothing else.
  const named = hasSpoken ? reveal(carried) : undefined;

  /** The first tap chooses a card, and the second swaps it with another. */
  function tapToSwap(card: Card): void {
    setToSwap(toSwap ? undefined : card);
    if (!toSwap) return;
    const swappedFor = (other: Card): Card => (other === card ? toSwap : card);
    setCarried(carried.map((it) => (includesCard([card, toSwap], it) ? swappedFor(it) : it)));
  }

  function assistantCaption(): string {
    if (moment === "laid") return say("show_laid");
    if (moment !== "checked") return say("show_set_aside");
    return say(isSwapped ? "show_checked_swapped" : "show_checked", { card: hidden.mention });
  }

  function magicianCaption(): string {
    if (moment === "laid") return say("show_waiting");
    if (toSwap) return say("show_swap_with");
    if (moment === "carried") return say("show_carried");
    return named ? say("show_named", { card: named.mention }) : say("show_stumped");
  }

  /** What the main button says and does. */
  function nextMove(): [label: string, action: () => void] {
    if (moment === "laid") return [say("show_carry"), () => setMoment("carried")];
    if (moment === "carried") return [say("show_ask"), () => setMoment("named")];
    if (moment === "named") return [say("show_turn_over"), () => setMoment("checked")];
    if (isSwapped) return [say("show_put_back"), () => setCarried(answer.shown)];
    return [say("show_how"), () => onPuzzled(answer.shown)];
  }

  const [label, action] = nextMove();
  return (
    <div class="stack" ref={frame}>
      <div class="partners">
        <Table title={say("show_assistant")} caption={assistantCaption()}>
          {moment === "laid" ? (
            answer.shown.map((card) => <Place key={card.id} card={card} />)
          ) : (
            <Gaps count={SHOWN_COUNT} />
          )}
          <li key="hidden" class="apart turned" data-card={hidden.id}>
            {moment === "checked" ? <Face card={hidden} /> : <Back />}
          </li>
        </Table>
        <Table title={say("show_magician")} caption={magicianCaption()}>
          {moment === "laid" ? (
            <Gaps count={SHOWN_COUNT} />
          ) : (
            carried.map((card) => (
              <Place
                key={card.id}
                card={card}
                isChosen={card === toSwap}
                onTap={() => tapToSwap(card)}
              />
            ))
          )}
          <li key="named" class="apart turned" aria-hidden={!named}>
            {named ? <Face key={named.id} card={named} /> : <span class="card gap unknown" />}
          </li>
        </Table>
      </div>
      <div class="bar">
        <Onward onClick={action}>{label}</Onward>
      </div>
      {moment !== "laid" && <Doubts onAgain={onAgain} />}
    </div>
  );
}

interface TableProps {
  title: string;
  caption: string;
  children: ComponentChildren;
}

/** A cloth with a title, and five places for cards. */
function Table({ title, caption, children }: TableProps): JSX.Element {
  return (
    <Cloth caption={caption}>
      <h2>{title}</h2>
      <ol class="spread" aria-label={title} style={spreadStyle(HAND_SIZE)}>
        {children}
      </ol>
    </Cloth>
  );
}

interface PlaceProps {
  card: Card;
  isChosen?: boolean;
  onTap?: () => void;
}

/** A card face up on a cloth. It is a button if it can be tapped. */
function Place({ card, isChosen, onTap }: PlaceProps): JSX.Element {
  return (
    <li data-card={card.id}>
      {onTap ? (
        <button class="bare" aria-pressed={isChosen} onClick={onTap}>
          <Face card={card} />
        </button>
      ) : (
        <Face card={card} />
      )}
    </li>
  );
}

/** What a suspicious visitor can try. */
function Doubts({ onAgain }: { onAgain: () => void }): JSX.Element {
  const magicianLink = link("magician");
  return (
    <section class="doubts">
      <h2>{say("doubt_heading")}</h2>
      <p>{say("doubt_swap")}</p>
      <p>{say("doubt_peeking", { is_hosted: isHosted() })}</p>
      {isHosted() && <Share label={say("doubt_link")} hash={magicianLink} hasCode />}
      <div class="bar">
        <a class="button" href={withLanguage(magicianLink)} target="_blank">
          {say("doubt_second_tab")}
        </a>
        <button onClick={onAgain}>{say("show_again")}</button>
      </div>
    </section>
  );
}
