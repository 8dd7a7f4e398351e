/** What can go wrong, each with the key of the text that tells the player. */
export const PROBLEM_KEYS = {
  badLink: "FriendBadLink",
  unsupported: "FriendUnsupported",
  unreadable: "FriendUnreadable",
  otherTab: "FriendOtherTab",
  full: "FriendFull",
  nameTaken: "FriendNameTaken",
  removed: "FriendRemoved",
  otherVersion: "FriendOtherVersion",
  noBroker: "FriendNoBroker",
  noHost: "FriendNoHost",
  noRoute: "FriendNoRoute",
  noDealer: "FriendNoDealer",
  dealerVersion: "FriendDealerVersion",
  dealerKey: "FriendDealerKey",
  dealerFailed: "FriendDealerFailed",
  linkTaken: "FriendLinkTaken",
  outdated: "FriendNoStorage",
  outOfStep: "FriendOutOfStep",
  refused: "FriendRefused",
};

export type Problem = keyof typeof PROBLEM_KEYS;
