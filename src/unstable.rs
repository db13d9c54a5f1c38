//! What the project's own front ends need beyond the stable API. **It may change in any release.**

pub use crate::{
    cards::{
        Language,
        deck::{in_language, language_of},
    },
    choose::{choose, default_routine},
    interface::Role,
    rules::{file::settings, is_contest_preset, preset_description, preset_name, simplest},
    strategy::methods,
    trick::impossible::require_possible,
};

/// Variants of a trick: who chooses the hidden cards, and what a row can say.
pub mod variant {
    pub use crate::methods::variant::require_playable;
    pub use crate::trick::{
        impossible::{VariantChange, routine_that_works, variants_that_work},
        in_variant, row_length,
        variant::{Layout, Variant, VariantRequest},
        variant_of,
    };
}

/// The sizes beyond which input is refused.
pub mod limits {
    pub use crate::limits::*;
}

/// The settings that messages name, for a front end to word.
pub mod advice {
    pub use crate::{
        advice::{SettingName, Settings, SettingsPhrase},
        catalogue::Caption,
        error::{advised, worded},
        phrase::{Phrase, Segment},
    };
}

/// Ranks and suits of playing cards.
pub mod playing {
    pub use crate::cards::{
        deck::playing_card,
        playing::{RANKS, SUIT_WORDS, rank, suit},
        write::corner_names,
    };
}

/// How the cards of a row lie.
pub mod row {
    pub use crate::cards::{
        answer::{hand_of, hidden_apart, whole_answer},
        row::{Laid, Orientation, Orientations, Placed, Row},
    };
}

/// The list of routines, and what each is like.
pub mod routines {
    pub use crate::interface::{Dump, Field};
    pub use crate::routine::{
        assist_reusing,
        file::{Listed, built_in, listed, load},
        queries::{RoutineInfo, RuleLines, dump, in_language, reveal_row, round, routine_info},
    };
}

/// Reading whole files.
pub mod read {
    pub use crate::read::{
        ReadOptions,
        deck_file::DeckFile,
        entry::{Entry, Want},
        file::{Batch, Columns, GroupColumn, Note, Outcome, Record},
        join,
        lines::{Lines, decode},
    };
    pub use crate::rules::toml::decode_toml;
}

/// Wording.
pub mod text {
    pub use crate::{
        cards::{
            line_writer::LineWriter,
            write::{SEPARATOR, placed_name, write_placed, write_separated},
        },
        text::{grouped, plural, printable, ungrouped},
    };
}

/// Lessons and cue cards, as data.
pub mod lesson {
    pub use crate::{
        lesson::{CardPhrase, Figure, Lesson, Scene, Spot},
        routine::queries::{cue_card, lesson},
    };
}

/// Finding strategies and saving them.
pub mod search {
    pub use crate::{
        jobs::coverage::{Coverage, coverage},
        methods::{
            matching::{
                graph::{Graph, TooFewRows, graph},
                solve as by_matching,
            },
            plan::{
                built_in::fetch_plans_by,
                file::plan_file,
                kinds::require_plannable,
                search::{SearchProgress, search as by_piles},
            },
        },
        parts::matching::solve::{MatchingProgress, largest_matching},
    };
}

/// Strategies written out hand by hand.
pub mod codebook {
    pub use crate::{
        choose::play_by,
        methods::codebook::{
            book::{Codebook, Examples, Line, Stray},
            finish::Shortage,
        },
    };
}

/// Playing many hands through both roles.
pub mod verify {
    pub use crate::jobs::verify::{Scope, Shard, Totals, Verification};
}

/// Saying what went wrong in an answer.
pub mod diagnose {
    pub use crate::{
        interface::{Diagnoses, Diagnosis, Mistake},
        jobs::{
            check::{diagnose_assistant, diagnose_entry, diagnose_magician},
            recovery::{Guess, second_guesses},
        },
    };
}

/// Playing card by card, and secret rules to play by.
pub mod game {
    pub use crate::{
        jobs::secret::{Level, Secret, Summary, hints, random_rules, summary},
        jobs::{
            game::{Game, Round},
            log::*,
        },
    };
}

/// Timed questions, and the history of their answers.
pub mod practice {
    pub use crate::{
        interface::{Skill, Subject},
        jobs::{
            drill::Drill,
            history::{History, Record},
            import::{Import, import},
            progress::{Progress, Score},
            question::{Form, Question},
            review::Review,
            setup::{Effort, require_coach},
        },
        methods::subjects,
    };
}

/// Today's practice, and whether a learner is ready to perform.
pub mod coaching {
    pub use crate::{
        interface::Pace,
        jobs::coaching::{
            Now,
            plan::{Part, Purpose},
            readiness::Readiness,
            session::Session,
            skills::{SkillStanding, SkillState},
            standing::{Standing, role_for_today},
            summary::Summary,
        },
    };
}

/// The course, in which a newcomer tries each idea before being told it.
pub mod course {
    pub use crate::{
        interface::{Experiment, Group},
        jobs::{
            course::{Chapter, Stage, Task, course, experiment::Observation},
            situations::example_hands,
        },
    };
}

/// Worksheets, and marking a class's answers.
pub mod teaching {
    pub use crate::jobs::{
        gradebook::{MistakeCounts, text_cell},
        marking::{
            CommonMistake, Excerpt, MarkedAnswer, MarkedSheet, Marking, Obstacle, Pupil,
            SheetScore, Verdict, corrected, mark_class,
        },
        worksheet::{Problem, SheetNumber, Worksheet},
    };
}

/// Working out a partner's rules, and comparing two sets of them.
pub mod infer {
    pub use crate::{
        jobs::{
            infer::{evidence_from_text, infer_from_text},
            whole_text::PassedOver,
        },
        methods::suits::{
            compare::{Comparison, Mismatch, compare},
            findings::{Findings, RankOrders, Undecided},
            infer::{Evidence, Inference},
            misfit::Misfit,
        },
    };
}

/// Marking a solver, or two against each other, and setting the trick as a contest's problem.
pub mod judge {
    pub use crate::jobs::{
        alignment::{Examiner, Fit, Match, Said, align},
        cases::{Cases, Hands, TestCase, cases, count_of, edge_cases, edge_cases_of_trick},
        judge::Marker,
        package::{PackageFile, pair_package, role_package},
        pair::{PairTrial, Turn, terms::Terms},
        report::Report,
    };
}

/// What the page's Rust crate says for itself.
pub mod page_wording {
    pub use crate::jobs::{
        page_wording::{
            NumberField, Refusal, UNSEEN_CARD, button_label, condition_text, error_text, mention,
            within_routine,
        },
        whole_text::with_line_number,
    };
}

/// What `cheney practice` says between its questions.
pub mod drill_wording {
    pub use crate::jobs::drill_wording::*;
}

/// The words that the command and the Python package add to a lesson's figures.
pub mod figure_wording {
    pub use crate::jobs::figure_wording::*;
}

/// The `cheney` command, for the program and the Python package to run.
#[cfg(feature = "cli")]
pub mod cli {
    pub use crate::cli::{
        run,
        view::lesson::{plain_cue_card, plain_lesson},
    };
}
