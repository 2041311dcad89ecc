/*
 * Preloaded into a command's processes on Linux. It shows a prompt before its answer is read, and
 * lets the time that a program would wait pass at once: its clocks jump ahead instead.
 *
 * Only a program with one thread is hurried, since several may be timing one another. Nor is a job
 * in the background, which has no keyboard.
 * PELMAN_EPOCH, if it is set, is the second at which time() begins.
 */
#define _GNU_SOURCE
#include <asm/ioctls.h>
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <time.h>

#define SECOND 1000000000LL

/* So many looks in a row, at a clock or for input, are a loop that waits. */
#define SPIN 1000

/* Looks at a clock that are further apart than this have work between them. */
#define SPIN_GAP (SECOND / 20000)

/* Declares `real`, the function of this name that would have been called. */
#define REAL(name)                 \
  static __typeof__(&name) real;   \
  if (!real) real = dlsym(RTLD_NEXT, #name)

static int threaded, has_keyboard, empty_polls;

/* Nanoseconds added to the time of day, and to the clocks by which threads wait. */
static int64_t day_skipped, steady_skipped;

/* The processor time that a loop on clock() would have burnt. */
static int64_t burnt;

/* Seconds added to time() alone, which is what C programs seed with. */
static int64_t epoch_shift;

static int64_t nanoseconds(const struct timespec *time) {
  return time->tv_sec * SECOND + time->tv_nsec;
}

static struct timespec timespec_of(int64_t time) {
  return (struct timespec){time / SECOND, time % SECOND};
}

static int64_t true_time(clockid_t clock) {
  REAL(clock_gettime);
  struct timespec now = {0};
  real(clock, &now);
  return nanoseconds(&now);
}

__attribute__((constructor)) static void begin(void) {
  const char *epoch = getenv("PELMAN_EPOCH");
  if (epoch) epoch_shift = atoll(epoch) * SECOND - true_time(CLOCK_REALTIME);
  int kind, error = errno;
  has_keyboard = getsockopt(0, SOL_SOCKET, SO_TYPE, &kind, &(socklen_t){sizeof kind}) == 0;
#ifdef __GLIBC__
  /* As at a terminal, where a read shows the line so far. That spares a write for every card. */
  setvbuf(stdin, NULL, _IOLBF, 0);
  setvbuf(stdout, NULL, _IOLBF, 0);
#else
  setvbuf(stdout, NULL, _IONBF, 0);
#endif
  errno = error;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*work)(void *), void *data) {
  REAL(pthread_create);
  threaded = 1;
  return real(thread, how, work, data);
}

/* Input */

ssize_t read(int descriptor, void *buffer, size_t size) {
  REAL(read);
  if (descriptor == 0) {
    if (!threaded) fflush(stdout);
    /* C++ keeps a buffer of its own after sync_with_stdio(false). */
    extern void *cout __asm__("_ZSt4cout") __attribute__((weak));
    extern void flush(void *) __asm__("_ZNSo5flushEv") __attribute__((weak));
    if (!threaded && &cout && cout && flush) flush(&cout);
    empty_polls = 0;
  }
  return real(descriptor, buffer, size);
}

/* A loop on Java's ready() or available() comes to rest where the system shows that it waits. */
int ioctl(int descriptor, unsigned long request, void *data) {
  REAL(ioctl);
  char next;
  if (descriptor == 0 && request == FIONREAD && ++empty_polls > SPIN) recv(0, &next, 1, MSG_PEEK);
  return real(descriptor, request, data);
}

/* Java has a System.console() only at a terminal. */
int isatty(int descriptor) {
  REAL(isatty);
  return (descriptor >= 0 && descriptor <= 1 && dlsym(RTLD_NEXT, "JVM_Halt")) || real(descriptor);
}

/* The usual commands between turns need no shell. */
int system(const char *command) {
  REAL(system);
  fflush(stdout);
  if (!command) return real(command);
  if (!strcmp(command, "clear") || !strcmp(command, "cls")) fputs("\033[H\033[2J", stdout);
  else if (strcmp(command, "pause")) return real(command);
  return 0;
}

/* Clocks */

static void skip(int64_t time) {
  /* Sleeps without end must not wrap a clock round. */
  if (time <= 0 || day_skipped > INT64_MAX / 4) return;
  day_skipped += time;
  if (!threaded) steady_skipped += time;
}

/* The JVM names every thread but the one that runs main(). */
static int is_java_main(void) {
  char name[16] = "";
  prctl(PR_GET_NAME, name);
  return strcmp(name, "java") == 0;
}

static void notice_look(void) {
  static __thread int64_t last;
  static __thread int looks;
  int64_t now = true_time(CLOCK_MONOTONIC);
  looks = now - last < SPIN_GAP ? looks + 1 : 0;
  last = now;
  if (looks < SPIN) return;
  looks = SPIN - 1;
  if (!has_keyboard || (threaded && !is_java_main())) return;
  skip(SECOND / 1000);
  burnt += SECOND / 1000;
}

static int64_t skipped_on(clockid_t clock) {
  if (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE) return day_skipped;
  return clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID ? 0 : steady_skipped;
}

int clock_gettime(clockid_t clock, struct timespec *time) {
  REAL(clock_gettime);
  if (!threaded || clock == CLOCK_REALTIME) notice_look();
  int failure = real(clock, time);
  if (failure) return failure;
  *time = timespec_of(nanoseconds(time) + skipped_on(clock));
  return 0;
}

/* Under another name in C, since systems differ on its declaration. */
int look_at_day(struct timeval *time, void *zone) __asm__("gettimeofday");
int look_at_day(struct timeval *time, void *zone) {
  struct timespec now;
  if (zone) memset(zone, 0, 2 * sizeof(int));
  clock_gettime(CLOCK_REALTIME, &now);
  if (time) *time = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
  return 0;
}

time_t time(time_t *copy) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  time_t seconds = (nanoseconds(&now) + epoch_shift) / SECOND;
  return copy ? *copy = seconds : seconds;
}

clock_t clock(void) {
  notice_look();
  return (true_time(CLOCK_PROCESS_CPUTIME_ID) + burnt) / (SECOND / CLOCKS_PER_SEC);
}

/* Sleeps */

/* A sleep of over a century is for ever. */
static int is_hurried(const struct timespec *time) {
  return !threaded && has_keyboard && time->tv_sec <= UINT32_MAX;
}

/* A deadline by the program's clock, as the system's would put it. */
static struct timespec true_deadline(clockid_t clock, const struct timespec *deadline) {
  if (deadline->tv_sec > UINT32_MAX || nanoseconds(deadline) < skipped_on(clock)) return *deadline;
  return timespec_of(nanoseconds(deadline) - skipped_on(clock));
}

int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time, struct timespec *left) {
  REAL(clock_nanosleep);
  struct timespec until = flags & TIMER_ABSTIME ? true_deadline(clock, time) : *time;
  if (!is_hurried(time)) return real(clock, flags, &until, left);
  skip(nanoseconds(&until) - (flags & TIMER_ABSTIME ? true_time(clock) : 0));
  return 0;
}

int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *lock, clockid_t clock,
                           const struct timespec *deadline) {
  REAL(pthread_cond_clockwait);
  struct timespec until = true_deadline(clock, deadline);
  return real(condition, lock, clock, &until);
}

int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *deadline) {
  REAL(sem_clockwait);
  struct timespec until = true_deadline(clock, deadline);
  return real(semaphore, clock, &until);
}

int nanosleep(const struct timespec *time, struct timespec *left) {
  REAL(nanosleep);
  if (!is_hurried(time)) return real(time, left);
  skip(nanoseconds(time));
  return 0;
}

int usleep(unsigned micros) {
  return nanosleep(&(struct timespec){micros / 1000000, micros % 1000000 * 1000}, NULL);
}

unsigned sleep(unsigned seconds) {
  struct timespec left = {seconds, 0};
  return nanosleep(&left, &left) ? left.tv_sec : 0;
}

/* Java. These are places in JNI's table of functions, whose header comes only with a JDK. */
enum { GET_STATIC_METHOD_ID = 113, CALL_STATIC_INT_METHOD = 129 };

static int java_is_alone(void ***jni, void *thread_class) {
  void *(*find)(void *, void *, const char *, const char *) = (*jni)[GET_STATIC_METHOD_ID];
  int (*call)(void *, void *, void *, ...) = (*jni)[CALL_STATIC_INT_METHOD];
  void *count = find(jni, thread_class, "activeCount", "()I");
  return count && call(jni, thread_class, count) == 1;
}

/* How long Thread.sleep is still to sleep. It is called even for 0, so that it sees an interrupt. */
static int64_t java_sleep(void ***jni, void *thread_class, int64_t time, int64_t unit) {
  if (time <= 0 || time / (SECOND / unit) > UINT32_MAX) return time;
  if (!java_is_alone(jni, thread_class)) return time;
  skip(time * unit);
  return 0;
}

void JVM_Sleep(void ***jni, void *thread_class, int64_t time) {
  REAL(JVM_Sleep);
  /* Java 21, the first with that function, counts in nanoseconds; earlier ones in milliseconds. */
  int64_t unit = dlsym(RTLD_NEXT, "JVM_VirtualThreadStart") ? 1 : SECOND / 1000;
  real(jni, thread_class, java_sleep(jni, thread_class, time, unit));
}

void JVM_SleepNanos(void ***jni, void *thread_class, int64_t time) {
  REAL(JVM_SleepNanos);
  real(jni, thread_class, java_sleep(jni, thread_class, time, 1));
}
