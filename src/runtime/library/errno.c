// errno.h, and the texts of its numbers.

#include <errno.h>

int __errno;

char* strerror(int number) {
  switch (number) {
  case 0:
    return "Success";
  case EPERM:
    return "Not owner";
  case ENOENT:
    return "No such file or directory";
  case EIO:
    return "I/O error";
  case EAGAIN:
    return "No more processes";
  case ENOMEM:
    return "Not enough space";
  case EBUSY:
    return "Device or resource busy";
  case EINVAL:
    return "Invalid argument";
  case EDOM:
    return "Mathematics argument out of domain of function";
  case ERANGE:
    return "Result too large";
  case ENOSYS:
    return "Function not implemented";
  case EILSEQ:
    return "Illegal byte sequence";
  default:
    return "";
  }
}
