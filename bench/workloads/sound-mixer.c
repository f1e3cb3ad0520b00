// Mixes four voices into a buffer of signed bytes.
typedef struct {
  const signed char* samples;
  unsigned position, step, length;
  int volume;
} Voice;

static signed char wave[256], output[304];
static short mixed[304];
static Voice voices[4];
volatile int input = 3;

static void add_voice(Voice* voice) {
  for (int i = 0; i < 304; i++) {
    mixed[i] += voice->samples[voice->position >> 12] * voice->volume >> 4;
    voice->position += voice->step;
    if (voice->position >= voice->length) {
      voice->position -= voice->length;
    }
  }
}

int main(void) {
  for (int i = 0; i < 256; i++) {
    wave[i] = i * input;
  }
  for (int i = 0; i < 4; i++) {
    voices[i] = (Voice){wave, 0, 3000 + 1700 * i, 256 << 12, 4 + 3 * i};
  }
  int sum = 0;
  for (int frame = 0; frame < 6; frame++) {
    for (int i = 0; i < 4; i++) {
      add_voice(&voices[i]);
    }
    for (int i = 0; i < 304; i++) {
      output[i] = mixed[i] > 127 ? 127 : mixed[i] < -128 ? -128 : mixed[i];
      mixed[i] = 0;
    }
    sum += output[17 * frame] + output[300];
  }
  return sum;
}
