//! The browser's services, behind plain functions.

pub mod crash;
pub mod device;
pub mod files;
pub mod focus;
pub mod page;
pub mod storage;
