// The performer's guide, as a list of messages. The page draws it, and scripts/manual.ts writes it
// into the manual.

import type { LabelId } from "../../wording";

export interface GuideSection {
  title: LabelId;
  introduction?: LabelId;
  /** Whether the items are steps to take in turn, and not separate points. */
  isScript?: boolean;
  items: LabelId[];
}

export const GUIDE_INTRODUCTION: LabelId = "guide_introduction";

export const GUIDE: GuideSection[] = [
  {
    title: "guide_pair",
    introduction: "guide_pair_introduction",
    isScript: true,
    items: [
      "guide_pair_leave",
      "guide_pair_pick",
      "guide_pair_hide",
      "guide_pair_lay",
      "guide_pair_name",
    ],
  },
  {
    title: "guide_alone",
    introduction: "guide_alone_introduction",
    isScript: true,
    items: [
      "guide_alone_phone",
      "guide_alone_pick",
      "guide_alone_hide",
      "guide_alone_tap",
      "guide_alone_name",
    ],
  },
  {
    title: "guide_handing",
    items: ["guide_handing_end", "guide_handing_lay", "guide_handing_stack", "guide_handing_quiet"],
  },
  {
    title: "guide_doubts",
    introduction: "guide_doubts_introduction",
    items: ["guide_doubts_peek", "guide_doubts_signal", "guide_doubts_deck", "guide_doubts_phone"],
  },
  {
    title: "guide_wrong",
    items: ["guide_wrong_suit", "guide_wrong_think", "guide_wrong_phone", "guide_wrong_blame"],
  },
  {
    title: "guide_again",
    introduction: "guide_again_introduction",
    items: ["guide_again_move", "guide_again_rehearse", "guide_again_stop"],
  },
];
