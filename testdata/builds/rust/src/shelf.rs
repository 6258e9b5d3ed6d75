use std::hint::black_box;

pub trait Weigh {
    fn weigh(&self) -> u32;
}

pub struct Shelf<T> {
    load: T,
}

impl<T> Shelf<T> {
    #[inline(never)]
    pub fn new(load: T) -> Self {  //: *app::shelf::Shelf<*>::new
        Shelf { load: black_box(load) }
    }
}

impl Weigh for Shelf<u32> {
    /// The load, and the shelf itself.
    #[inline(never)]
    fn weigh(  //: <app::shelf::Shelf<u32> as app::shelf::Weigh>::weigh
        &self,
    ) -> u32 {
        black_box(self.load) + 17
    }
}
