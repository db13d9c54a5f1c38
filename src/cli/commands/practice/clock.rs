//! The time, which the library needs for practice and never reads for itself.

use cheney::unstable::coaching::Now;
use chrono::Local;

/// The present moment, in the computer's time zone.
pub fn now() -> Now {
    let now = Local::now();
    Now {
        time: now.timestamp().try_into().unwrap_or_default(),
        utc_offset: now.offset().local_minus_utc().into(),
    }
}
