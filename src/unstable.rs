//! What the project's own front ends need beyond the stable API. **It may change in any release.**

pub use crate::{
    bound::require_possible,
    cards::{
        Language,
        deck::{in_language, language_of},
    },
    choose::choose,
    learn::Role,
    rules::{file::settings, moves_by_round, preset_name, preset_users},
};

/// The sizes beyond which input is refused.
pub mod limits {
    pub use crate::limits::*;
}

/// The settings that messages name, for a front end to word.
pub mod advice {
    pub use crate::{
        advice::{Advice, Key, Settings},
        error::{advised, worded},
        phrase::{Phrase, Span},
    };
}

/// Ranks and suits of playing cards.
pub mod playing {
    pub use crate::cards::playing::{RANKS, SUIT_WORDS, rank, suit};
}

/// Reading whole files.
pub mod read {
    pub use crate::read::{
        batch::{Batch, Outcome, Record},
        deck_file::DeckFile,
        entry::{Entry, Want},
        join,
        lines::{Lines, decode},
    };
}

/// Wording.
pub mod text {
    pub use crate::{
        cards::write::push_line,
        text::{grouped, plural, printable, ungrouped},
    };
}

/// Explanations, as data.
pub mod explain {
    pub use crate::explain::{
        BySuits, Explanation, InSteps, Mental, POSITIONS, Step, explain, sorting,
    };
}

/// Finding strategies and saving them.
pub mod search {
    pub use crate::{
        plan::file::plan_file,
        search::{
            coverage::{Coverage, coverage},
            graph::{Graph, graph},
            matching::{Matched, largest_matching, solve as by_matching},
            piles::{Searched, search as by_piles},
        },
    };
}

/// Playing many hands through both roles.
pub mod verify {
    pub use crate::verify::{Scope, Shard, Tally, Verification};
}

/// Saying what went wrong in an answer.
pub mod diagnose {
    pub use crate::learn::diagnose::{
        Diagnoses, Diagnosis, Mistake, diagnose_assistant, diagnose_magician,
    };
}

/// Playing card by card, and secret rules to play by.
pub mod game {
    pub use crate::learn::{
        game::{Game, Round},
        log::*,
        secret::{Summary, hints, random_rules, summary},
    };
}

/// Timed questions, and the history of their answers.
pub mod practice {
    pub use crate::learn::{
        drill::Drill,
        history::{History, Progress, Record, Score, Subject},
        question::{Form, Question, Skill},
    };
}

/// Working out a partner's rules, and comparing two sets of them.
pub mod infer {
    pub use crate::learn::{
        compare::{Comparison, Mismatch, compare},
        infer::{Evidence, Findings, Inference, PassedOver, Undecided},
    };
}

/// Marking a solver.
pub mod judge {
    pub use crate::learn::judge::{Case, Cases, Failure, Marker, Report, cases};
}

/// The `cheney` command, for the program and the Python package to run.
#[cfg(feature = "cli")]
pub mod cli {
    pub use crate::cli::{run, view::plain_explanation};
}
