/** Why a round turns a command down. */
import type { Name } from "../../golf/message.ts";

export const refusal = {
  hostOnly: (a: { action: string }) => `Only the host can ${a.action}.`,
  organiserOnly: (a: { action: string }) => `Only the organiser or a co-host can ${a.action}.`,

  alreadyJoined: (a: { who: Name }) => `${a.who} has already joined.`,
  hasAccount: (a: { who: Name }) => `${a.who} has an account already.`,
  needsGroup: (a: { who: Name }) => `Put ${a.who} in a group.`,
  neededInBet: (a: { who: Name; game: string }) =>
    `${a.game} has begun, and needs ${a.who} on the card. Set "Plays up to" or "Did not come" for them, or call the bet off first.`,
  onlyByLink: (a: { who: Name }) =>
    `${a.who}'s bets are settled. To take them over, ask whoever typed the name for a link from their tab.`,
  theirsToAccept: (a: { who: Name }) =>
    `${a.who}'s bets are settled. If that is you, log in to the account that was invited, and accept the card.`,
  theirsToHandOver: (a: { who: Name }) =>
    `This round has a result, so only ${a.who} can agree, on the phone that they played on.`,
  resultStands: "Their card has a result, so the name stays theirs. You can take them off the card.",

  fieldFull: (a: { most: number }) => `An outing takes at most ${a.most} players.`,
  groupFull: (a: { players: number; canGrow: boolean }) =>
    `This game already has ${a.players} players.${a.canGrow ? " The host can allow a bigger group." : ""}`,
  groupHas: (a: { players: number }) => `This group already has ${a.players} players.`,
  groupTakes: (a: { group: number; players: number }) => `Group ${a.group} takes ${a.players} players.`,
  tooManyBets: (a: { owner: "group" | "round"; most: number }) =>
    `A ${a.owner} takes at most ${a.most} bets.`,
  tooManyChanges: (a: { most: number }) =>
    `A round takes at most ${a.most} changes. End it and start another.`,
  logFull: "This round has been changed too much. It takes only scores now, and can be ended.",
  tooManyDealt: (a: { most: number }) => `At most ${a.most} bets can be given to every group.`,
  tooManyGroups: (a: { most: number }) => `An outing takes at most ${a.most} groups.`,
  tooManyPeople: (a: { most: number }) => `A round takes at most ${a.most} people.`,

  alreadyAccepted: "You have already accepted this card.",
  alreadyOnCard: "You are already on this card.",
  alreadySeated: "This player is already in the game",
  badCall: "That is not a call that this game knows.",
  betAlreadyOn: "That bet is already on.",
  betOff: "That bet is off.",
  callHasStake:
    "A call in this bet has a stake of its own. Take it back before changing what the bet is played for.",
  changedSince: "It has been changed again since.",
  cohostNotJoined: "A co-host must have joined on their own phone.",
  endFirst: "End the round first.",
  ended: "This round has ended.",
  finished: "This game has already finished",
  groupFinished: "This group has finished. Reopen its card first.",
  groupOnly: "Only somebody in that group can say who this is.",
  hasScores: "This round has scores in it. End it instead.",
  heirNotJoined: "The new host must have joined on their own phone.",
  holderOnly: "Only the host or the pot's holder can say who has paid in.",
  hostNotAway: "The host's seat can be taken once their phone has been away ten minutes.",
  hostStays: "The host stays in the round. Keep score only, or hand it over.",
  nameTaken: "This name is already used in this game",
  needPlayers: "Wait for at least one player to join",
  noPlayers: "A round needs at least one player.",
  noSuchCall: "This game has no such call.",
  noSuchGroup: "There is no such group.",
  notAPot: "That bet is not a pot for money.",
  notAnOuting: "This round is not an outing.",
  notInPot: "That player is not in this pot.",
  notInRound: "You are not in this round.",
  notOnCard: "You are not on this card.",
  notRemoved: "That player was not removed.",
  notStarted: "This round has not started.",
  notYourGroup: "You can keep the card only for your own group.",
  organiserStays: "The organiser stays in the outing.",
  playerGone: "That player is no longer in this round.",
  removed: "The host took you off this card. Ask them to put you back.",
  scorekeeper: "That person is only keeping score.",
  seatTaken: "That seat is taken.",
  settledOtherwise: "Somebody had already settled this the other way.",
  tooLarge: "This round has grown too large. Call off some of its bets.",
  tooLateForOuting: "A round can become an outing only before it starts.",
  tooLateToLeave: "The round has started. Ask the host to take you off the card.",
  tooManyClaims: "Too many people are waiting to be let in.",
  tooMuch: "That is too much to send at once.",
  watchedByLink: "An outing is watched through its leaderboard's link.",
  watching: "You are only watching this round.",
};
