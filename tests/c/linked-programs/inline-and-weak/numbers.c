// In place of the library's.
int atoi(const char* text) {
  return text[0];
}
