//! When a server's daily is posted.
