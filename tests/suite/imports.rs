//! Which files of a crate use which others, as read from their source.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{ItemMod, ItemUse, UseTree, Visibility, visit::Visit};

/// The segments of a path, such as `cards::row::Laid`. Those that are kept start at the crate's root.
pub type Segments = Vec<String>;

/// One path that a file names, in a `use` item or in its code.
struct Mention {
    path: Segments,
    /// The name that a `use` item gives it, after those of any modules round it within the file.
    /// For a glob there are only the modules' names.
    alias: Option<Segments>,
    is_reexport: bool,
}

#[derive(Default)]
struct Mentions {
    all: Vec<Mention>,
    /// The modules within the file that the visit is inside now.
    open_modules: Segments,
}

impl Mentions {
    fn add_tree(&mut self, tree: &UseTree, mut path: Segments, is_reexport: bool) {
        let (name, alias) = match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.add_tree(&inner.tree, path, is_reexport);
            }
            UseTree::Group(group) => {
                for inner in &group.items {
                    self.add_tree(inner, path.clone(), is_reexport);
                }
                return;
            }
            UseTree::Name(name) => (Some(&name.ident), Some(&name.ident)),
            UseTree::Rename(rename) => (Some(&rename.ident), Some(&rename.rename)),
            UseTree::Glob(_) => (None, None),
        };
        path.extend(name.filter(|name| *name != "self").map(ToString::to_string));
        let mut full_alias = self.open_modules.clone();
        match alias {
            Some(alias) if alias == "self" => full_alias.extend(path.last().cloned()),
            _ => full_alias.extend(alias.map(ToString::to_string)),
        }
        self.all.push(Mention { path, alias: Some(full_alias), is_reexport });
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(&item.tree, Vec::new(), !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = Vec::from_iter(path.segments.iter().map(|each| each.ident.to_string()));
        if segments.len() > 1 {
            self.all.push(Mention { path: segments, alias: None, is_reexport: false });
        }
        syn::visit::visit_path(self, path);
    }

    /// Unit tests may use anything.
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            self.open_modules.push(module.ident.to_string());
            syn::visit::visit_item_mod(self, module);
            self.open_modules.pop();
        }
    }
}

/// A crate's files, each under its module's path.
pub struct Crate(BTreeMap<Segments, Mentions>);

impl Crate {
    /// Reads the `src` folder of a library.
    pub fn read(folder: &Path) -> Self {
        let mut files = Self(BTreeMap::new());
        files.add_folder(folder, &[]);
        files
    }

    fn add_folder(&mut self, folder: &Path, module: &[String]) {
        for entry in folder.read_dir().unwrap() {
            let path = entry.unwrap().path();
            let mut own = module.to_vec();
            match path.file_stem().unwrap().to_str().unwrap() {
                "mod" | "lib" => {}
                "main" => continue,
                name => own.push(name.to_owned()),
            }
            if path.is_dir() {
                self.add_folder(&path, &own);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let mut mentions = Mentions::default();
                mentions.visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
                self.0.insert(own, mentions);
            }
        }
    }

    /// A path in a module, from the crate's root. `None` if it leads out of the crate.
    fn absolute(&self, module: &[String], path: &[String]) -> Option<Segments> {
        let (first, rest) = path.split_first()?;
        match first.as_str() {
            "crate" => Some(rest.to_vec()),
            // The command names the library as any other front end would.
            "cheney" if module.first().is_some_and(|top| top == "cli") => Some(rest.to_vec()),
            "self" => Some([module, rest].concat()),
            "super" if rest.first().is_some_and(|next| next == "super") => {
                self.absolute(module.split_last()?.1, rest)
            }
            "super" => Some([module.split_last()?.1, rest].concat()),
            _ if self.0.contains_key(&[module, &path[..1]].concat()) => {
                Some([module, path].concat())
            }
            _ => None,
        }
    }

    /// The files that define what a path names, however often it has been exported again. There
    /// are several if it names a module, within a file, that exports from several.
    fn defining_files(&self, path: &[String]) -> Vec<Segments> {
        let length =
            (0..=path.len()).rfind(|&length| self.0.contains_key(&path[..length])).unwrap();
        let (module, inside) = path.split_at(length);
        let mut sources = Vec::new();
        for mention in &self.0[module].all {
            let Some(alias) = &mention.alias else { continue };
            let Some(source) = self.absolute(module, &mention.path) else { continue };
            if alias.is_empty() || inside.is_empty() {
                continue;
            }
            if let Some(rest) = inside.strip_prefix(&alias[..]) {
                sources.push([&source, rest].concat());
            } else if alias.starts_with(inside) {
                sources.push(source);
            }
        }
        sources.retain(|source| source != path);
        if sources.is_empty() {
            return vec![module.to_vec()];
        }
        sources.iter().flat_map(|source| self.defining_files(source)).collect()
    }

    /// Each pair of a file and another that it uses. A folder's index doesn't use the files whose
    /// items it only exports.
    pub fn uses(&self) -> BTreeSet<(Segments, Segments)> {
        let mut uses = BTreeSet::new();
        for (module, mentions) in &self.0 {
            for mention in &mentions.all {
                let Some(path) = self.absolute(module, &mention.path) else { continue };
                for file in self.defining_files(&path) {
                    let is_own_export = mention.is_reexport && file.starts_with(module);
                    if file != *module && !is_own_export {
                        uses.insert((module.clone(), file));
                    }
                }
            }
        }
        uses
    }

    /// The paths that start with `crate`, each with the module that has it.
    pub fn crate_paths(&self) -> impl Iterator<Item = (&Segments, &Segments)> {
        let all = self.0.iter().flat_map(|(module, mentions)| {
            mentions.all.iter().map(move |mention| (module, &mention.path))
        });
        all.filter(|(_, path)| path[0] == "crate")
    }
}
