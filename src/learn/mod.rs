//! The logic of the classroom, the rehearsal and the contest, for every front end to share.

pub(crate) mod diagnose;
