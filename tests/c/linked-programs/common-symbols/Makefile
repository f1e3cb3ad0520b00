CFLAGS = -fcommon
