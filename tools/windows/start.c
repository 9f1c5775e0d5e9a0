/* The little of Microsoft's C start-up code that a Rust program needs. */
#include <windows.h>

/* The linker sorts sections by name, so these mark the ends of thread-local data and callbacks. */
__attribute__((section(".tls"))) char locals_start;
__attribute__((section(".tls$ZZZ"))) char locals_end;
__attribute__((section(".CRT$XLA"))) const PIMAGE_TLS_CALLBACK before_callbacks = NULL;
__attribute__((section(".CRT$XLZ"))) const PIMAGE_TLS_CALLBACK after_callbacks = NULL;

ULONG _tls_index;
const IMAGE_TLS_DIRECTORY _tls_used = {
    .StartAddressOfRawData = (ULONG_PTR)&locals_start,
    .EndAddressOfRawData = (ULONG_PTR)&locals_end,
    .AddressOfIndex = (ULONG_PTR)&_tls_index,
    .AddressOfCallBacks = (ULONG_PTR)(&before_callbacks + 1),
};

/* Compiled code names these two, and never reads them. The second is the vtable of `type_info`. */
int _fltused;
void *type_info[2] __asm__("\"??_7type_info@@6B@\"");

/* Rust asks the system for its arguments. Under its own name, GCC would treat `main` specially. */
int rust_main(int count, char **arguments) __asm__("main");

void mainCRTStartup(void) {
    exit(rust_main(0, NULL));
}
