//! Files in and out.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, FileReader, HtmlAnchorElement, Url};

use crate::save::error::LoadError;
use crate::save::limits;

/// `FileReader`, unlike `Blob.text`, honours the UTF-16 mark that Windows editors write.
pub async fn read_text(file: &File) -> Result<String, LoadError> {
    if file.size() > limits::FILE_BYTES as f64 {
        return Err(LoadError::TooLarge(limits::FILE_BYTES));
    }
    let unreadable = || LoadError::invalid("The browser could not read it.");
    let reader = FileReader::new().map_err(|_| unreadable())?;
    let done = js_sys::Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).map_err(|_| unreadable())?;
    _ = JsFuture::from(done).await;
    reader.result().ok().and_then(|text| text.as_string()).ok_or_else(unreadable)
}

/// A list lasts only as long as its event or its field's value.
pub fn in_list(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect()
}

pub fn json_url(text: &str) -> Option<String> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options).ok()?;
    Url::create_object_url_with_blob(&blob).ok()
}

pub fn download(name: &str, text: &str) {
    let (Some(url), Ok(link)) = (json_url(text), document().create_element("a")) else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the blob only after the player confirms the download.
    leptos::prelude::set_timeout(move || _ = Url::revoke_object_url(&url), std::time::Duration::from_secs(120));
}
