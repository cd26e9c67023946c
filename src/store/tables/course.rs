//! The steps of the course that members have done.
