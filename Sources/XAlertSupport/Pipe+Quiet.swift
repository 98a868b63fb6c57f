import Glibc

extension Pipe {
  /// As `write`, but a reader that has gone does not end a library's caller with SIGPIPE.
  package static func writeQuietly(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) -> Int {
    var (broken, before, now) = (sigset_t(), sigset_t(), timespec())
    sigaddset(&broken, SIGPIPE)
    pthread_sigmask(SIG_BLOCK, &broken, &before)
    let (count, cause) = (write(descriptor, bytes.baseAddress, bytes.count), errno)
    sigtimedwait(&broken, nil, &now)
    pthread_sigmask(SIG_SETMASK, &before, nil)
    errno = cause
    return count
  }
}
