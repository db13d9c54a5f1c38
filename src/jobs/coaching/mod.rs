//! The coach of a learner's practice: what to practise today, and whether the learner is ready.
//!
//! Everything here is a function of the history and the time. Nothing else is stored.
//!
//! | Module | Says |
//! |---|---|
//! | [`skills`] | Whether a skill is learnt, and when it comes back |
//! | [`readiness`] | Whether the learner is ready to perform |
//! | [`standing`] | Both of those, for one role in one routine |
//! | [`plan`] | What today's session holds |
//! | [`session`] | The session's questions, one by one |
//! | [`summary`] | What a session improved, and what comes next |
//!
//! All the thresholds are our own choice. `docs/practice.md` gives them to users.

mod clock;
pub(crate) mod plan;
pub(crate) mod readiness;
pub(crate) mod session;
pub(crate) mod skills;
pub(crate) mod standing;
pub(crate) mod summary;

pub use self::clock::Now;
