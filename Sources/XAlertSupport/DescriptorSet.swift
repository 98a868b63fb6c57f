import CXAlertEpoll
import Glibc

/// Descriptors gathered behind one, which is readable whenever any of them is, or has hung up.
///
/// Dispatch must never watch a pipe or a socket itself. On a hang-up it frees its record of the
/// descriptor on one thread while another still reads it, and now and then crashes.
struct DescriptorSet {
  let descriptor: Int32 = epoll_create1(O_CLOEXEC)

  func insert(_ member: Int32, key: Int) {
    var event = epoll_event(events: EPOLLIN.rawValue, data: epoll_data_t(u64: UInt64(key)))
    epoll_ctl(descriptor, EPOLL_CTL_ADD, member, &event)
  }

  func remove(_ member: Int32) {
    epoll_ctl(descriptor, EPOLL_CTL_DEL, member, nil)
  }

  /// The keys of some that are ready, waiting up to `milliseconds` for one. -1 is no limit.
  func readyKeys(within milliseconds: Int32) -> [Int] {
    var events = [epoll_event](repeating: epoll_event(), count: 16)
    let count = epoll_wait(descriptor, &events, Int32(events.count), milliseconds)
    return events.prefix(max(0, Int(count))).map { Int($0.data.u64) }
  }
}
