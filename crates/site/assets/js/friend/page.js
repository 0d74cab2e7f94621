/** `<komadai-friend>` joins a game on the server to the board and the controls around it. */

import { Board } from "../board/board.js";
import { find, followButtons, stepByArrows } from "../dom.js";
import { Exporter } from "../export.js";
import { opponent } from "../game/position.js";
import { confirm } from "../play/dialogs.js";
import { drawButtons, drawCounts } from "../play/panel.js";
import { openReview } from "../play/reviewing.js";
import { playMoveSound, playSound } from "../sound.js";
import { Messages } from "../table/messages.js";
import { drawMoveList } from "../table/move-list.js";
import { drawStrategy } from "../table/strategy.js";
import { say } from "../words.js";
import { runClocks } from "./clocks.js";
import { FriendGame } from "./game.js";
import { fetchHistory } from "./history.js";
import { Lobby } from "./lobby.js";
import { pageOf } from "./seats.js";
import { describeStatus } from "./status.js";

/** @import { Color, View } from "../../../../coach/api.d.ts" */
/** @import { Snapshot } from "../../../../server/api.d.ts" */

class Friend extends HTMLElement {
  #sideNames = { black: this.dataset.black ?? "", white: this.dataset.white ?? "" };
  #table = find(this, ".table", HTMLElement);
  #board = find(this, "komadai-board", Board);
  #messages = new Messages(this);
  #exporter = new Exporter(find(this, ".export", HTMLDialogElement));
  #title = document.title;
  #isFlipped = false;
  /** The snapshot that was drawn last. @type {Snapshot | null} */
  #drawn = null;
  #game = new FriendGame(location.pathname.split("/").at(-1) ?? "", {
    changed: () => this.#draw(),
    advanced: (view) => this.#proclaim(view),
    remarked: (message) => this.#messages.notify(message),
  });
  #lobby = new Lobby(this, this.#game, this.#sideNames);
  #drawClocks = runClocks(this, this.#game, this.#sideNames);

  /** What each `[data-action]` button does. @type {Record<string, (snapshot: Snapshot) => unknown>} */
  #actions = {
    copy: () => this.#lobby.copyLink(),
    accept: ({ offer }) => offer && this.#game.act({ action: "accept", kind: offer.kind }),
    decline: () => this.#game.act({ action: "decline" }),
    undo: () => this.#game.act({ action: "offer", kind: "takeback" }),
    draw: () => this.#game.act({ action: "offer", kind: "draw" }),
    impasse: () => this.#game.act({ action: "offer", kind: "impasse" }),
    rematch: () => this.#game.act({ action: "offer", kind: "rematch" }),
    onward: ({ rematch }) => rematch && location.assign(pageOf(rematch)),
    resign: () =>
      this.#confirm("resign", {
        title: say("resign-title"),
        detail: say("will-win", { who: say("your-friend") }),
        yes: say("resign-yes"),
      }),
    declare: ({ you }) => {
      const detail = this.#game.latest?.declarations.find(({ color }) => color === you)?.summary ?? "";
      this.#confirm("declare", { title: say("declare-title"), detail, yes: say("declare-yes") });
    },
    flip: () => {
      this.#isFlipped = !this.#isFlipped;
      this.#draw();
    },
    export: ({ id }) => this.#exporter.open(() => fetchHistory(id)),
    review: ({ id, you }) => openReview(fetchHistory(id), you ?? "black", this.#messages),
    first: () => this.#game.lookAt(0),
    previous: () => this.#game.lookAt(this.#shownPly - 1),
    next: () => this.#game.lookAt(this.#shownPly + 1),
    last: () => this.#game.lookAt(Infinity),
    resume: () => this.#game.lookAt(Infinity),
  };

  get #shownPly() {
    return (this.#game.earlier ?? this.#game.latest)?.history.length ?? 0;
  }

  connectedCallback() {
    this.#board.listener = {
      played: ({ usi }) => this.#game.play(usi),
      attempted: (usi) => this.#messages.refuse(this.#game.record, usi),
      blocked: () => this.#messages.notify(this.#whyBlocked()),
      selected: (targets) => this.#messages.select(targets),
    };
    followButtons(
      this,
      (action) => this.#game.snapshot && this.#actions[action]?.(this.#game.snapshot),
      (ply) => this.#game.lookAt(ply),
    );
    stepByArrows(this);
  }

  #draw() {
    const { snapshot, latest, earlier, stale, pending, mayMove } = this.#game;
    this.#table.hidden = this.#lobby.draw();
    this.#table.ariaBusy = String(stale || pending !== null);
    if (!snapshot || !latest) return;
    const [shown, { you }] = [earlier ?? latest, snapshot];
    const { state, headline, detail } = describeStatus(this.#game, snapshot, latest, this.#sideNames);
    this.#table.dataset.state = state;
    find(this, ".headline", HTMLElement).textContent = headline;
    find(this, ".detail", HTMLElement).textContent = detail;
    find(this, ".handicap", HTMLElement).textContent = this.#lobby.describeTerms(snapshot);
    document.title = mayMove && !this.#table.hidden ? `${say("your-move")} · ${this.#title}` : this.#title;
    drawMoveList(find(this, ".move-list", HTMLElement), latest.history, shown.history.length);
    drawCounts(this, shown);
    drawStrategy(this, shown.strategy, this.#sideNames);
    find(this, ".afterwards", HTMLElement).hidden = !snapshot.outcome;
    this.#drawButtons(snapshot, latest);

    const nameplate = (/** @type {Color} */ color) => {
      const [player, side] = [snapshot[color], this.#sideNames[color]];
      const name = player?.name ?? (color === you ? say("you-name") : you ? say("friend-name") : side);
      const isAway = color !== you && !player?.present && !snapshot.outcome;
      return { name, note: isAway ? say("friend-away") : name === side ? "" : side };
    };
    const bottom = this.#isFlipped ? opponent(you ?? "black") : (you ?? "black");
    const nameplates = { black: nameplate("black"), white: nameplate("white") };
    this.#board.show({ view: shown, bottom, sideNames: this.#sideNames, nameplates, locked: !mayMove });
    this.#drawClocks();
    this.#notice(this.#drawn, snapshot, `${headline} ${detail}`);
    this.#drawn = snapshot;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {View} latest
   */
  #drawButtons({ you, offer, outcome, rematch, has_draws }, latest) {
    const { earlier, mayMove } = this.#game;
    const [isPlaying, isAsked] = [
      you !== null && !outcome,
      you !== null && offer !== null && offer.by !== you,
    ];
    const mayOffer = isPlaying && !offer;
    const offered = {
      accept: isAsked,
      decline: you !== null && offer !== null,
      rematch: you !== null && outcome !== null && !offer && !rematch && !earlier,
      onward: rematch !== null && !earlier,
      resume: earlier !== null && !isAsked,
      declare: mayMove && !offer && latest.declarations.some(({ verdict }) => verdict !== "fail"),
      impasse: mayOffer && latest.impasse !== null,
      undo: you !== null,
      resign: you !== null,
      draw: you !== null && has_draws,
    };
    const [canGoBack, canGoOn] = [this.#shownPly > 0, earlier !== null];
    drawButtons(this, offered, {
      undo: mayOffer && latest.history.some(({ color }) => color === you),
      draw: mayOffer,
      resign: isPlaying,
      first: canGoBack,
      previous: canGoBack,
      next: canGoOn,
      last: canGoOn,
    });
    find(this, '[data-action="decline"]', HTMLElement).textContent = isAsked
      ? say("friend-decline")
      : say("friend-withdraw");
  }

  /**
   * Tells of what the board does not show, and follows the players to a rematch.
   * @param {Snapshot | null} before
   * @param {Snapshot} now
   * @param {string} status
   */
  #notice(before, now, status) {
    if (!before || before.sequence === now.sequence) return;
    if (now.rematch && !before.rematch && now.you) {
      location.assign(pageOf(now.rematch));
    } else if (now.revision > before.revision) {
      this.#messages.notify(say("taken-back"));
    } else if (!(before.black && before.white) || (now.offer && now.offer.by !== now.you)) {
      if (!this.#table.hidden) playSound("check");
      this.#messages.announce(status);
    } else if (
      before.offer?.by === now.you &&
      !now.offer &&
      before.moves.length === now.moves.length &&
      !before.outcome === !now.outcome
    ) {
      this.#messages.notify(say("friend-offer-off"));
    }
  }

  /** @param {View} view */
  #proclaim(view) {
    if (this.#table.hidden) return;
    const move = view.history.at(-1);
    this.#messages.announce(
      [!this.#game.record.ending && move?.spoken, view.ending].filter(Boolean).join(" "),
    );
    if (view.outcome)
      playSound(view.outcome.winner && view.outcome.winner === this.#game.snapshot?.you ? "win" : "end");
    else playMoveSound(view);
  }

  /**
   * @param {"resign" | "declare"} action
   * @param {Parameters<typeof confirm>[1]} words
   */
  async #confirm(action, words) {
    if (await confirm(find(this, ".confirm", HTMLDialogElement), words)) this.#game.act({ action });
  }

  #whyBlocked() {
    const { snapshot, earlier, mayMove } = this.#game;
    if (!snapshot?.you) return say("blocked-watching");
    if (snapshot.outcome) return say("blocked-over");
    if (earlier) return say("blocked-earlier");
    return mayMove ? say("blocked-you-play", { side: this.#sideNames[snapshot.you] }) : say("blocked-friend");
  }
}

customElements.define("komadai-friend", Friend);
