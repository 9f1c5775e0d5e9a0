/* Starts Wine's desktop and keeps it up. If the linker started it, it would inherit the linker's
   pipes, and rustc would wait for them for ever. */
#include <windows.h>

int main(void) {
    GetDesktopWindow();
    Sleep(INFINITE);
}
