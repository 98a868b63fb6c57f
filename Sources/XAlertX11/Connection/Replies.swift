import CXAlertX11
import Glibc

/// Frees one of XCB's replies, and gives its fixed part.
func take<Reply>(_ reply: UnsafeMutablePointer<Reply>?) -> Reply? { take(reply) { $0.pointee } }

/// Reads a reply, and frees it.
func take<Reply, Value>(
  _ reply: UnsafeMutablePointer<Reply>?, _ read: (UnsafeMutablePointer<Reply>) -> Value?
) -> Value? {
  defer { free(reply) }
  return reply.flatMap(read)
}

func takeChildren(_ reply: UnsafeMutablePointer<xcb_query_tree_reply_t>?) -> [Window] {
  take(reply) { tree in
    let count = Int(xcb_query_tree_children_length(tree))
    return UnsafeBufferPointer(start: xcb_query_tree_children(tree), count: count).map(Window.init)
  } ?? []
}
