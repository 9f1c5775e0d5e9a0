//! Breaking text into lines.

use arraycade::text::wrap::wrap;
use textwrap::core::display_width;

#[test]
fn chinese_is_wrapped_between_characters_and_never_before_a_stop() {
    let text = "用 `&mut` 借用（borrow）一个值，再把它还回去。“完了”，\x1b[1m所有权\x1b[0m：不变。"
        .repeat(3);
    for width in 16..60 {
        let wrapped = wrap(&text, width, "", "");
        assert_eq!(wrapped.replace(['\n', ' '], ""), text.replace(' ', ""));
        for line in wrapped.lines() {
            assert!(display_width(line) <= width, "{line}");
            assert!(
                !line.starts_with(['，', '。', '）', '：', '”']) && !line.ends_with(['（', '“'])
            );
            assert_eq!(line.matches("\x1b[1m").count(), line.matches("\x1b[0m").count());
        }
    }
}
