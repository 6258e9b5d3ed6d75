// Names attached to a module carry it in their symbols.
export module shop.stock:shelves;
export struct Crate { Crate(); };
Crate::Crate() {}
export namespace stock { int weigh(Crate, Crate *) { return 1; } }
export template <class T> void label(T) {}
template void label(Crate);
