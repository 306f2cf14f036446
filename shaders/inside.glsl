// Hooks that only the outside view uses.
#define watch(world)
#define seen(colour) (colour)
