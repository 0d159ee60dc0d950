use std::{
    any::Any,
    sync::{Arc, OnceLock},
};

/// A value that all who get the same items share, so that work on those items is done once. It goes
/// when the last of them has read it.
#[derive(Clone, Default)]
pub struct Shared(Arc<OnceLock<Box<dyn Any + Send + Sync>>>);

impl Shared {
    /// `None` if another subscriber has put a value of another type here.
    pub fn get_or_default<T: Any + Default + Send + Sync>(&self) -> Option<&T> {
        self.0.get_or_init(|| Box::new(T::default())).downcast_ref()
    }
}
