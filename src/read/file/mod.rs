//! Reading a whole file of hands, rows or answers.
//!
//! Most files are plain lines, and [`Batch`] reads those one by one. A line that holds no cards may
//! be the header of a table, and then the reader works in three stages.
//!
//! 1. **Find the layout.** The lines under the header are held back as a sample. `header` says what
//!    each column's name means, `survey` what its cells hold, and `column_roles` puts the two
//!    together into a `Layout`, unless `refusals` finds that they could mean two things. The user
//!    can supply a layout instead, as [`Columns`].
//! 2. **Report it**, in one [`Note`], unless every column has one of our own plain names.
//! 3. **Read each record by it**, in `table`, and refuse it if `record_checks` finds that it could
//!    mean something else. Only a later header replaces the layout.
//!
//! Take this file, read for `check`:
//!
//! ```text
//! Pupil,Mystery,On the table
//! Ann,2C,JC 8D 6H AD
//! ```
//!
//! Commas give the header and the record three cells each. `Pupil` is known to hold no cards, and
//! the other two names say nothing. But their cells hold one card and four, which are the sizes of
//! the hidden card and of the row. So the layout is name, hidden, shown. A note says so, and the
//! record is read as the row `JC 8D 6H AD` with the hidden card `2C`.
//!
//! Throughout, text is read, or reported as ignored, or refused.

mod batch;
mod classify;
mod column_roles;
mod columns;
mod comment;
mod evidence;
mod grouping;
mod header;
mod ignored;
mod layout;
mod note;
mod quoted;
mod record_checks;
mod refusals;
mod sample;
mod series;
mod survey;
mod table;

pub use self::{
    batch::{Batch, Outcome, Record},
    columns::Columns,
    grouping::GroupColumn,
    note::Note,
};
