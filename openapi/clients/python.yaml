project_name_override: doubtit-client
package_name_override: doubtit_client
literal_enums: true
