use std::{
    any::Any,
    sync::{Arc, OnceLock},
};

/// A value that all who get one offer share, so that work on its items is done once. It goes when
/// the last of them has read it.
#[derive(Clone, Default)]
pub struct Shared {
    value: Arc<OnceLock<Box<dyn Any + Send + Sync>>>,
    view: Vec<u8>,
}

impl Shared {
    /// `None` if another subscriber has put a value of another type here.
    pub fn get_or_default<T: Any + Default + Send + Sync>(&self) -> Option<&T> {
        self.value.get_or_init(|| Box::new(T::default())).downcast_ref()
    }

    /// The same for two subscribers only if they get the same of each item.
    pub fn view(&self) -> &[u8] {
        &self.view
    }

    pub(crate) fn seen_as(self, view: Vec<u8>) -> Self {
        Self { view, ..self }
    }
}
