/** `<komadai-friend>` joins a game on the server to the board, the library and the controls around them. */

import { followCalls, roomPage } from "../club/calls.js";
import { closest, find } from "../dom.js";
import { Exporter } from "../export.js";
import { opponent } from "../game/position.js";
import { alertOfStorage } from "../library/alert.js";
import { failureOf } from "../library/keeper.js";
import { fetchRecord, keepLinked, loseLinked } from "../library/linked.js";
import { openReview } from "../library/reviewing.js";
import { playSound } from "../sound.js";
import { drawButtons } from "../table/buttons.js";
import { drawRecord } from "../table/record.js";
import { Table } from "../table/table.js";
import { say } from "../words.js";
import { callInTitle, callOf, isOnWood, offerNotices, ring } from "./attention.js";
import { runClocks } from "./clocks.js";
import { FriendGame } from "./game.js";
import { describeGreeting, drawGreetings } from "./greetings.js";
import { LinkBox, PrivateLink } from "./links.js";
import { Lobby } from "./lobby.js";
import { Premove } from "./premove.js";
import { keepTogether, pageOf } from "./seats.js";
import { describeStatus } from "./status.js";

/** @import { Color, Notebook } from "../../../../coach/api.d.ts" */
/** @import { OfferKind, Phrase, Snapshot } from "../../../../server/api.d.ts" */
/** @import { Game } from "../game/game.js" */

class Friend extends HTMLElement {
  #table = new Table(this);
  #area = find(this, ".table", HTMLElement);
  #exporter = new Exporter(find(this, ".export", HTMLDialogElement));
  #watching = find(this, ".watching", HTMLDialogElement);
  #watchingLink = new LinkBox(this.#watching);
  #isFlipped = false;
  /** Snapshots go to the library one after another. @type {Promise<unknown>} */
  #keeping = Promise.resolve();
  #link = new FriendGame(location.pathname.split("/").at(-1) ?? "", {
    changed: () => this.#draw(),
    heard: (before, now) => {
      if (now.you || before?.you) this.#keeping = this.#keeping.then(() => this.#keepUp(before, now));
      if (now.room && !before?.room) followCalls(now.room, now.id);
      if (before) this.#notice(before, now);
    },
    remarked: (message) => this.#table.messages.notify(message),
  });
  #lobby = new Lobby(this, this.#link, this.#table);
  #premove = new Premove(this.#link, this.#table);
  #privateLink = new PrivateLink(
    this,
    `games/${this.#link.id}`,
    () => this.#link.token,
    (token) => this.#link.takeSeat(token),
  );
  #drawClocks = runClocks(this, this.#link, this.#table.sideNames);

  /** @param {Color} color */
  #nameOf = (color) => this.#link.snapshot?.[color]?.name ?? this.#table.sideNames[color];

  /** @param {OfferKind} kind */
  #offer = (kind) => () => this.#link.act({ action: "offer", kind });

  /** What each `[data-action]` button does. @type {Record<string, () => unknown>} */
  #actions = {
    cancel: () => this.#lobby.cancel(),
    link: () => {
      this.#watchingLink.load(`games/${this.#link.id}`);
      this.#watching.showModal();
    },
    device: () => this.#privateLink.show(this.#link.token),
    accept: () => {
      const kind = this.#link.snapshot?.offer?.kind;
      if (kind) this.#link.act({ action: "accept", kind });
    },
    decline: () => this.#link.act({ action: "decline" }),
    undo: this.#offer("takeback"),
    draw: this.#offer("draw"),
    impasse: this.#offer("impasse"),
    pause: this.#offer("pause"),
    unpause: this.#offer("resume"),
    claim: async () => {
      const detail = say(`claim-${this.#link.snapshot?.claim}`);
      if (await this.#table.confirm({ title: say("claim-title"), detail, yes: say("claim-yes") }))
        this.#link.act({ action: "claim" });
    },
    free: async () => {
      const { you, host } = this.#link.snapshot ?? {};
      const detail = you === host ? say("free-as-host") : say("free-as-guest");
      if (await this.#table.confirm({ title: say("free-title"), detail, yes: say("free-yes") }))
        this.#link.act({ action: "free" });
    },
    room: () => location.assign(roomPage(this.#link.snapshot?.room ?? "")),
    rematch: this.#offer("rematch"),
    onward: () => location.assign(pageOf(this.#link.snapshot?.rematch ?? this.#link.id)),
    resign: async () => {
      const detail = say("will-win", { who: say("your-friend") });
      if (await this.#table.confirm({ title: say("resign-title"), detail, yes: say("resign-yes") }))
        this.#link.act({ action: "resign" });
    },
    declare: async () => {
      const { scene, you } = this.#link.snapshot ?? {};
      const detail = scene?.declarations.find(({ color }) => color === you)?.summary ?? "";
      if (await this.#table.confirm({ title: say("declare-title"), detail, yes: say("declare-yes") }))
        this.#link.act({ action: "declare" });
    },
    flip: () => {
      this.#isFlipped = !this.#isFlipped;
      this.#draw();
    },
    export: () => this.#exporter.open(() => fetchRecord(this.#link.id)),
    review: () => this.#review(false),
    together: () => this.#review(true),
    attend: () => this.#review(true),
    resume: () => this.#link.game?.goToPly(Infinity),
  };

  connectedCallback() {
    this.#table.listen({
      game: () => this.#link.game,
      played: (usi) => this.#link.play(usi),
      whyBlocked: () => this.#whyBlocked(),
      premoved: (from, to) => {
        this.#premove.choose(from, to);
        this.#draw();
      },
      tapped: () => {
        if (this.#premove.spots.length === 0) return false;
        this.#premove.choose();
        this.#draw();
        return false;
      },
      actions: this.#actions,
    });
    this.addEventListener("click", ({ target }) => {
      const phrase = /** @type {Phrase | undefined} */ (closest(target, "[data-phrase]")?.dataset.phrase);
      if (phrase) this.#link.act({ action: "greet", phrase });
    });
    offerNotices(find(this, '[data-toggle="notices"]', HTMLElement), (text) =>
      this.#table.messages.notify(text),
    );
  }

  #draw() {
    const [{ snapshot, game, mayMove, isLookingBack }, table] = [this.#link, this.#table];
    const wasHidden = this.#area.hidden;
    this.#area.hidden = this.#lobby.draw();
    // The terms of an invitation reach far down a phone's page, and the board is at its top.
    if (wasHidden && !this.#area.hidden) scrollTo({ top: 0 });
    this.#area.ariaBusy = String(!game || game.isBusy || game.pending !== null);
    if (!snapshot || !game) return;
    const { you } = snapshot;
    this.classList.toggle("is-unseated", !you);
    this.#premove.settle();
    const { side: premover, spots } = this.#premove;
    const status = describeStatus(this.#link, snapshot, game, this.#nameOf);
    table.showStatus(
      spots.length && status.state === "playing" ? { ...status, detail: say("premove-set") } : status,
    );
    find(this, ".handicap", HTMLElement).textContent = this.#lobby.describeTerms(snapshot);
    callInTitle(game.pending ? "" : this.#call(snapshot));
    drawGreetings(find(this, ".greetings div", HTMLElement), snapshot, this.#nameOf);
    drawRecord(this, game, table.sideNames);
    find(this, ".afterwards", HTMLElement).hidden = !snapshot.outcome;
    this.#drawButtons(snapshot, game);

    const nameplate = (/** @type {Color} */ color) => {
      const [player, side] = [snapshot[color], table.sideNames[color]];
      const name = player?.name ?? (color === you ? say("you-name") : you ? say("friend-name") : side);
      const isAway = color !== you && !player?.present && !snapshot.outcome && !isOnWood(snapshot);
      return { name, note: isAway ? say("friend-away") : name === side ? "" : side };
    };
    const bottom = this.#isFlipped ? opponent(you ?? "black") : (you ?? "black");
    const view = { ...game.view, outcome: isLookingBack ? null : snapshot.outcome };
    const reachable = premover && view.legalMoves?.flatMap(({ via, to }) => (via ? [via, to] : to));
    if (premover) view.legalMoves = [];
    table.show({
      view,
      bottom,
      nameplate,
      locked: !mayMove && !premover,
      premover,
      reachable,
      hinted: spots,
    });
    this.#drawClocks();
  }

  /** What the player is wanted for, or that their friend has come. @param {Snapshot} snapshot */
  #call(snapshot) {
    const { you, host, black, white, moves, outcome } = snapshot;
    const hasCome = you && you === host && black && white && moves.length === 0 && !outcome;
    return callOf(snapshot) || (hasCome ? say("friend-has-joined") : "");
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Game} game
   */
  #drawButtons(snapshot, game) {
    const { you, host, room, offer, outcome, rematch, claim, clock, is_paused, has_draws, scene } = snapshot;
    const { isLookingBack, mayMove } = this.#link;
    const isPlaying = you !== null && !outcome;
    const isAsked = you !== null && offer !== null && offer.by !== you;
    const mayOffer = isPlaying && !offer && !isOnWood(snapshot);
    const offered = {
      accept: isAsked,
      decline: you !== null && offer !== null,
      rematch: you !== null && outcome !== null && !offer && !rematch && !room && !isLookingBack,
      room:
        room !== null && (outcome !== null || is_paused || isOnWood(snapshot)) && !offer && !isLookingBack,
      unpause: mayOffer && is_paused && !isLookingBack,
      claim: claim !== null && !isAsked && !isLookingBack,
      free: isPlaying && host !== null && game.mainLine.length === 0,
      together: you !== null,
      attend:
        you !== null && Boolean(outcome && snapshot[opponent(you)]?.is_sharing) && !offer && !isLookingBack,
      device: you !== null,
      pause: you !== null && clock !== null,
      onward: rematch !== null && !isLookingBack,
      resume: isLookingBack && !isAsked,
      declare: mayMove && !offer && (scene?.declarations ?? []).some(({ verdict }) => verdict !== "fail"),
      impasse: mayOffer && Boolean(scene?.impasse),
      undo: you !== null,
      resign: you !== null,
      draw: you !== null && has_draws,
    };
    const hasMoved = game.mainLine.some(({ move }) => move?.color === you);
    drawButtons(this, offered, {
      undo: mayOffer && hasMoved && !is_paused,
      draw: mayOffer,
      pause: mayOffer && Boolean(clock?.running),
      resign: isPlaying,
    });
    find(this, '[data-action="decline"]', HTMLElement).textContent = isAsked
      ? say("friend-decline")
      : say("friend-withdraw");
  }

  /**
   * Tells of what the board does not show, and follows the players to a rematch.
   * @param {Snapshot} before
   * @param {Snapshot} now
   */
  async #notice(before, now) {
    const { messages } = this.#table;
    const { you, offer, outcome } = now;
    const [call, greeting] = [this.#call(now), now.greetings[before.greetings.length]];
    const isNewCall = call !== this.#call(before) || now.moves.length !== before.moves.length;
    if (you && call && isNewCall) ring(call, this.#nameOf(opponent(you)), location.href);
    if (now.rematch && !before.rematch && you) {
      await this.#keeping;
      location.assign(pageOf(now.rematch));
    } else if (outcome && !before.outcome) {
      messages.announce(now.scene?.ending ?? "");
      playSound(outcome.winner && outcome.winner === you ? "win" : "end");
    } else if (greeting) {
      if (greeting.by !== you) messages.notify(describeGreeting(greeting, this.#nameOf));
    } else if (before.is_paused !== now.is_paused) {
      messages.announce(this.querySelector(".headline")?.textContent ?? "");
    } else if (before.black && before.white && !(now.black && now.white)) {
      for (const remark of this.querySelectorAll(".remark")) remark.textContent = say("friend-seat-freed");
    } else if (now.revision > before.revision) {
      messages.notify(say("taken-back"));
    } else if (!(before.black && before.white) || (offer && offer.by !== you)) {
      if (!this.#area.hidden) playSound("check");
      messages.announce(
        [".headline", ".detail"].map((part) => this.querySelector(part)?.textContent).join(" "),
      );
    } else if (before.offer?.by === you && !offer && before.moves.length === now.moves.length) {
      messages.notify(say("friend-offer-off"));
    }
  }

  /**
   * The date, the clock and the times are fetched only as the game begins and ends.
   * @param {Snapshot | null} before
   * @param {Snapshot} now
   */
  async #keepUp(before, now) {
    if (!now.you) return loseLinked(now.id).catch(() => {});
    const hasBegun = now.black && now.white && !(before?.black && before.white && before.you);
    const record = hasBegun || now.outcome ? await fetchRecord(now.id).catch(() => undefined) : undefined;
    await this.#keep(now, record);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Notebook} [record]
   */
  async #keep(snapshot, record) {
    try {
      const card = await keepLinked(snapshot, record);
      alertOfStorage(this, null);
      return card;
    } catch (error) {
      alertOfStorage(this, failureOf(error));
      return null;
    }
  }

  /** @param {boolean} isTogether Whether its board is to be the one that both players see. */
  async #review(isTogether) {
    const [{ snapshot, id }, { messages }] = [this.#link, this.#table];
    keepTogether(isTogether ? id : null);
    const record = await fetchRecord(id).catch(() => messages.notify(say("unreachable-retry")));
    if (snapshot && record)
      await openReview(await this.#keep(snapshot, record), record, snapshot.you, messages);
  }

  #whyBlocked() {
    const { snapshot, isLookingBack, mayMove } = this.#link;
    if (!snapshot?.you) return say("blocked-watching");
    if (snapshot.outcome) return say("blocked-over");
    if (isOnWood(snapshot)) return say("wooden-headline");
    if (snapshot.is_paused) return say("friend-paused-detail");
    if (isLookingBack) return say("blocked-earlier");
    const side = this.#table.sideNames[snapshot.you];
    return mayMove ? say("blocked-you-play", { side }) : say("blocked-friend");
  }
}

customElements.define("komadai-friend", Friend);
