//! What users do, each written once against the methods' interface.

pub(crate) mod cases;
pub(crate) mod check;
pub(crate) mod coverage;
pub(crate) mod drill;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod import;
pub(crate) mod infer;
pub(crate) mod judge;
pub(crate) mod log;
pub(crate) mod pair;
pub(crate) mod question;
pub(crate) mod review;
pub(crate) mod secret;
pub(crate) mod verify;
